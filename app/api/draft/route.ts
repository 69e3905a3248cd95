import { answerDraft } from "../../../generator/api/draft.ts";
import { guarded } from "../../../generator/api/guard.ts";

export const POST = guarded(answerDraft, { costly: true });
