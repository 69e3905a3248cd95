import type { Frame } from "./context.ts";
import type { Slot, Stored } from "./states.ts";
import { linkedTo } from "./stop.ts";

/** After this, the holder may itself be waiting for this run: for an earlier item's message, or for a round. */
const PATIENCE_MS = 1000;
/** Two runs that each hold the turn that the other needs would wait for ever. */
const NESTED_WAIT_MS = 60_000;
/** An agent may never answer, and its next call may be the one that needs the turn. */
export const HELD_FOR_AN_ANSWER_MS = 20_000;

export async function awaitTurn(slot: Slot, holder: string, frame: Frame): Promise<Stored | undefined> {
  const { activity, states } = frame.run;
  const { controller, unlink } = linkedTo(frame.stop.signal);
  const giveUp = (): void =>
    controller.abort(
      new Error(`The turn at "${slot.name}" did not come within a minute, while this run held another state's.`),
    );
  const timers = frame.turns.some(({ isHeld }) => isHeld) ? [setTimeout(giveUp, NESTED_WAIT_MS)] : [];
  const taking = states.take(slot, holder, controller.signal);
  try {
    const patience = new Promise<false>((resolve) => timers.push(setTimeout(resolve, PATIENCE_MS, false)));
    const isPrompt = await activity.during(Promise.race([taking.then(() => true), patience]));
    return await (isPrompt ? taking : activity.pin(frame.place?.vacate(taking) ?? taking));
  } finally {
    unlink();
    for (const timer of timers) clearTimeout(timer);
  }
}

/** Lets other runs have the frame's turns while a caller is slow to answer, and has them back before it goes on. */
export async function lendingTurns<T>(answering: Promise<T>, { turns }: Frame): Promise<T> {
  if (turns.length === 0) return answering;
  const lend = (): void => {
    for (const turn of turns) turn.release();
  };
  const timer = setTimeout(lend, HELD_FOR_AN_ANSWER_MS);
  const answer = await answering.finally(() => clearTimeout(timer));
  for (const turn of turns) await turn.hold();
  return answer;
}
