import { checkText, type Findings, type Question } from "./check-text.ts";

export type Answer = Findings | { failure: string };

addEventListener("message", async ({ data: question }: MessageEvent<Question>) => {
  const answer: Answer = await checkText(question).catch((error) => ({ failure: String(error) }));
  postMessage(answer);
});
