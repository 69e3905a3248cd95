import type { StepContext } from "../context.ts";
import { defuseMentions } from "../messages.ts";
import { isStop } from "../stop.ts";
import { partAt } from "./output-path.ts";
import { sleep } from "./wait.ts";

const HOW = "React to this message with :white_check_mark: for yes, or :x: for no.";
const YES = /^:(white_check_mark|heavy_check_mark|ballot_box_with_check|\+1|thumbsup)(_tone\d)?:/;
const NO = /^:(x|heavy_multiplication_x|negative_squared_cross_mark|no_entry|no_entry_sign|-1|thumbsdown)(_tone\d)?:/;

/** A fresh question is looked at every second, and an old one twice a minute. */
const pauseAfter = (ageMs: number): number => Math.min(Math.max(Math.round(ageMs / 20), 1000), 30_000);

interface Asking {
  username: string;
  message: string;
  timeoutMs: number;
}

interface Sent {
  msgId: unknown;
  at: number;
}

/** Sends a direct message, and waits for its reader's reaction. No answer in time is a no. */
export async function askByMessage(asking: Asking, context: StepContext): Promise<boolean> {
  const { sleeps, workspace } = context.run;
  const { msgId, at } = await send(asking, context);
  const deadline = at + asking.timeoutMs;
  for (;;) {
    const now = sleeps.now();
    try {
      const answer = answerIn(await workspace().call("chat.getMessage", { msgId }), asking.username);
      if (answer !== undefined || now >= deadline) return answer === true;
    } catch (error) {
      // The reaction will still be there when the workspace is back.
      if (isStop(error) || now >= deadline) throw error;
    }
    await sleep(Math.min(now + pauseAfter(now - at), deadline), deadline, context);
  }
}

/** Until the step ends, its entry's result is the message. */
async function send({ username, message }: Asking, { run, page }: StepContext): Promise<Sent> {
  if (page.earlier?.result) return page.earlier.result as Sent;
  const input = { channel: `@${username}`, text: `${defuseMentions(message)}\n\n${HOW}` };
  const response = await run.workspace().call("chat.postMessage", input, { intent: page.intent() });
  const result = { msgId: partAt(response, "message._id"), at: run.sleeps.now() };
  page.change({ result });
  return result;
}

function answerIn(response: unknown, username: string): boolean | undefined {
  const { reactions } = partAt(response, "message") as { reactions?: Record<string, { usernames?: string[] }> };
  const own = Object.entries(reactions ?? {})
    .filter(([, { usernames = [] }]) => usernames.some((one) => one.toLowerCase() === username.toLowerCase()))
    .map(([emoji]) => emoji);
  if (own.some((emoji) => NO.test(emoji))) return false;
  return own.some((emoji) => YES.test(emoji)) || undefined;
}
