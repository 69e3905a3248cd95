import type { Activity } from "./activity.ts";
import type { Question, Round } from "./outcome.ts";
import { messageOf, onAbort } from "./stop.ts";

interface Open {
  question: Question;
  /** Checks an answer, and gives the function that delivers it. */
  accept(answer: unknown): () => void;
}

/** A run's open questions. They form a round once nothing else is under way, since clients allow few rounds. */
export class Questions {
  private readonly open = new Map<string, Open>();
  private listeners: ((round: Round) => void)[] = [];

  constructor(private readonly activity: Activity) {}

  /** `read` turns an answer into the result, or throws if it does not fit. */
  ask<T>(question: Question, read: (answer: unknown) => T, signal: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const withdraw = (): void => {
        this.open.delete(question.id);
        reject(signal.reason);
      };
      const unwatch = onAbort(signal, withdraw);
      const accept = (answer: unknown): (() => void) => {
        const result = read(answer);
        return () => {
          unwatch();
          this.open.delete(question.id);
          resolve(result);
        };
      };
      this.open.set(question.id, { question, accept });
      this.activity.watch(this.offerRound);
    });
  }

  answer(answers: Record<string, unknown>): void {
    const deliveries = inOrder(Object.keys(answers)).map((id) => {
      const open = this.open.get(id);
      if (!open)
        throw new Error(`No question has the id "${id}". The open ones: ${inOrder([...this.open.keys()]).join(", ")}.`);
      try {
        return open.accept(answers[id]);
      } catch (error) {
        throw new Error(`The answer to "${id}" does not fit. ${messageOf(error)}`);
      }
    });
    for (const deliver of deliveries) deliver();
  }

  nextRound(): Promise<Round> {
    return new Promise((resolve) => {
      this.listeners.push(resolve);
      if (this.open.size > 0) this.activity.watch(this.offerRound);
    });
  }

  private readonly offerRound = (): void => {
    this.activity.unwatch(this.offerRound);
    if (this.open.size === 0) return;
    const requests = inOrder([...this.open.keys()]).map((id) => (this.open.get(id) as Open).question);
    for (const listener of this.listeners.splice(0)) listener({ status: "needs_input", requests });
  };
}

/** With loop items in list order, which is then the order in which they go on. */
const inOrder = (ids: string[]): string[] => ids.sort(new Intl.Collator("en", { numeric: true }).compare);
