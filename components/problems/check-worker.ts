import { checkText, type Findings } from "./check-text.ts";

export type Answer = { text: string } & ({ findings: Findings } | { failure: string });

addEventListener("message", async ({ data: text }: MessageEvent<string>) => {
  const answer: Answer = await checkText(text).then(
    (findings) => ({ text, findings }),
    (error) => ({ text, failure: String(error) }),
  );
  postMessage(answer);
});
