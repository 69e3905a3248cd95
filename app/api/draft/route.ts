export { answerDraft as POST } from "../../../generator/api/draft.ts";
