import type { Delivery } from "../../../runtime/bridge/protocol.ts";
import { logFailure, type StoringContext } from "../helpers/context.ts";
import { type Connection, readConnection } from "../settings/settings.ts";
import { discard, keep, type Letter, letterOf, oldestLetters } from "./outbox.ts";
import { Refusal, send } from "./send.ts";

/** Rocket.Chat waits for the handlers of some post-events, so an attempt is short. */
const TIMEOUT_MS = 2000;
/** Too large, or for an event that the server has no trigger for. Any other refusal can be put right. */
const FINAL_STATUSES = [413, 422];

/** Letters may be waiting, so a new one goes behind them. It is unknown when the App starts. */
let hasBacklog: Promise<boolean> | boolean | undefined;
/** The letter that failed last. Trying it again takes no reading of the outbox. */
let stuck: Letter | undefined;
let isFlushing = false;
let additions = 0;

/** Hands a post-event to the server, now or through the outbox. */
export async function deliver(context: StoringContext, delivery: Delivery): Promise<void> {
  const letter = letterOf(delivery);
  const connection = await readConnection(context.read);
  hasBacklog ??= oldestLetters(context).then(
    (letters) => letters.length > 0,
    () => true,
  );
  const isBehind = await hasBacklog;
  if (!isBehind && (await attempt(context, connection, letter))) return;
  hasBacklog = true;
  await keep(context, letter);
  additions++;
  if (isBehind) await flush(context, TIMEOUT_MS);
}

/** Sends waiting letters in order, until none is left, one fails, or `budget` milliseconds have passed. */
export async function flush(context: StoringContext, budget: number): Promise<void> {
  if (isFlushing) return;
  isFlushing = true;
  const end = Date.now() + budget;
  try {
    while (Date.now() < end) {
      const known = additions;
      const letters = stuck ? [stuck] : await oldestLetters(context);
      hasBacklog = letters.length > 0 || known !== additions;
      if (!hasBacklog || !(await sendAll(context, letters, end))) return;
    }
  } catch (error) {
    logFailure(context, "Could not send what waits in the outbox.", error);
  } finally {
    isFlushing = false;
  }
}

async function sendAll(context: StoringContext, letters: Letter[], end: number): Promise<boolean> {
  const connection = await readConnection(context.read);
  for (const letter of letters) {
    if (Date.now() >= end) return false;
    stuck = (await attempt(context, connection, letter)) ? undefined : letter;
    if (stuck) return false;
    await discard(context, letter);
  }
  return true;
}

/** Says whether the letter is done with. */
async function attempt(context: StoringContext, connection: Connection, { id, name, body }: Letter): Promise<boolean> {
  try {
    const response = await send(context.http, connection, body, TIMEOUT_MS);
    if (response.statusCode !== 202) throw new Refusal(response);
    return true;
  } catch (error) {
    const isFinal = error instanceof Refusal && FINAL_STATUSES.includes(error.status);
    logFailure(context, `${name} (${id}) ${isFinal ? "is dropped" : "waits in the outbox"}.`, error);
    return isFinal;
  }
}
