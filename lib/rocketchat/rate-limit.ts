import type { Clock } from "./clock.ts";
import type { HttpReply } from "./transport.ts";
import { wait } from "./wait.ts";

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 60_000;
/** No header is believed beyond this; one request then asks again. */
const LONGEST_WAIT_MS = 600_000;
/** Timers can fire early. */
const MARGIN_MS = 10;

/**
 * The gate of one route, shared by all runs. It lets through only as many requests as the server has said that it will
 * take. After a reset one request goes first, and its reply tells how many may follow.
 */
export class RateLimit {
  readonly #clock: Clock;
  /** In the order of their tickets. */
  readonly #queue: { ticket: number; admit(): void }[] = [];
  #allowed = Number.POSITIVE_INFINITY;
  #underWay = 0;
  /** While this is set, `#allowed` is what is left of the server's window, and can only fall. */
  #resetAt: number | undefined;
  /** How many requests the server has taken in this window, and took in the last. */
  #taken = { now: 0, before: 0 };
  #backoff = FIRST_BACKOFF_MS;
  #callOffTimer: (() => void) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /**
   * Takes a place, at once or when the promise resolves. `leave` must follow. A refused request comes again with its
   * old ticket, so that later ones do not overtake it.
   */
  enter(signal: AbortSignal, ticket: number): Promise<void> | undefined {
    const queue = this.#queue;
    if (queue.length === 0 && this.#takePlace()) return undefined;
    return wait(signal, (admit) => {
      const waiter = { ticket, admit };
      queue.splice(queue.findLastIndex((other) => other.ticket < ticket) + 1, 0, waiter);
      this.#admit();
      return () => {
        queue.splice(queue.indexOf(waiter), 1);
        if (queue.length === 0) this.#callOffTimer?.();
      };
    });
  }

  leave(reply: HttpReply | undefined): void {
    this.#underWay--;
    if (reply) this.#learn(reply);
    if (this.#queue.length > 0) this.#admit();
  }

  #takePlace(): boolean {
    this.#noticeReset();
    if (this.#underWay >= this.#allowed) return false;
    this.#underWay++;
    return true;
  }

  #noticeReset(): void {
    if (this.#resetAt === undefined || this.#clock.now() < this.#resetAt) return;
    this.#resetAt = undefined;
    this.#allowed = 1;
    this.#taken = { now: 0, before: this.#taken.now };
  }

  #admit(): void {
    this.#callOffTimer?.();
    while (this.#queue.length > 0 && this.#takePlace()) this.#queue.shift()?.admit();
    if (this.#queue.length > 0 && this.#resetAt !== undefined) {
      this.#callOffTimer = this.#clock.after(this.#resetAt - this.#clock.now(), () => this.#admit());
    }
  }

  #learn(reply: HttpReply): void {
    this.#noticeReset();
    const untilReset = timeUntilReset(reply, this.#clock.now());
    if (reply.status !== 429) {
      this.#backoff = FIRST_BACKOFF_MS;
      this.#taken.now++;
      const remaining = Number(reply.header("x-ratelimit-remaining"));
      if (remaining >= 0 && untilReset > 0) this.#restrict(remaining, untilReset);
      else if (this.#resetAt === undefined) this.#widen();
    } else if (untilReset > 0) {
      this.#restrict(0, untilReset);
    } else if (this.#allowed > 0) {
      this.#restrict(0, this.#backoff);
      this.#backoff = Math.min(this.#backoff * 2, LONGEST_BACKOFF_MS);
    }
  }

  /** For replies without the headers: one more at a time, but singly at the count where the last window closed. */
  #widen(): void {
    const likelyLeft = this.#taken.before - this.#taken.now;
    this.#allowed = likelyLeft < 0 ? this.#allowed + 1 : Math.max(Math.min(this.#allowed + 1, likelyLeft), 1);
  }

  #restrict(allowed: number, ms: number): void {
    // Replies overtake each other, so within one window the lowest figure is the newest.
    this.#allowed = this.#resetAt === undefined ? allowed : Math.min(allowed, this.#allowed);
    this.#resetAt = this.#clock.now() + Math.min(ms, LONGEST_WAIT_MS) + MARGIN_MS;
  }
}

/** `NaN` when the reply does not say. `Retry-After` comes only from a proxy. */
function timeUntilReset({ header }: HttpReply, now: number): number {
  const reset = header("x-ratelimit-reset");
  if (reset === undefined) return Number(header("retry-after")) * 1000;
  // The reset is by the server's clock. `Date` gives that only to the second, so ours is used where the two agree.
  const serverNow = Date.parse(header("date") ?? "");
  const isSkewed = now < serverNow || now > serverNow + 1500;
  return Number(reset) - (isSkewed ? serverNow : now);
}
