import type { Ask, RunEvent } from "./protocol.ts";

/** The questions that one run has put to the user. */
export class Asking {
  /** No answer to an earlier run's question can meet a later one's. */
  static #lastId = 0;
  readonly #open = new Map<number, (answer: unknown) => void>();

  constructor(private readonly tell: (event: RunEvent) => void) {}

  ask(ask: Ask, signal: AbortSignal): Promise<unknown> {
    const id = ++Asking.#lastId;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const close = (): void => {
        this.#open.delete(id);
        signal.removeEventListener("abort", withdraw);
        this.tell({ type: "settled", id });
      };
      const withdraw = (): void => {
        close();
        reject(signal.reason);
      };
      signal.addEventListener("abort", withdraw);
      this.#open.set(id, (answer) => {
        close();
        resolve(answer);
      });
      this.tell({ type: "asks", id, ask });
    });
  }

  answer(id: number, answer: unknown): void {
    this.#open.get(id)?.(answer);
  }
}
