import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Question } from "../../../lib/engine/outcome.ts";
import { ExpiringMap } from "../expiring-map.ts";
import { log } from "../log.ts";
import type { Caller, ToolCall } from "./caller.ts";
import type { LiveRun } from "./live-run.ts";
import type { Outcome } from "./outcome.ts";

export const WAITING = { size: 1000, lifetimeMs: 24 * 3_600_000 };
export const ANSWERED = { size: 200, lifetimeMs: 15 * 60_000 };

/** Some clients give up after this. Further sampling goes to the agent, whose `resume_run` is a new call. */
const MAX_CLIENT_ROUNDS = 8;

const UNKNOWN_TOKEN =
  "No run waits under this token: it has expired, belongs to another call, or the server was restarted. " +
  "Steps before the question may have run, so look before you start again.";

export class TokenError extends Error {}

/** What a request brings to a paused run. */
export interface Reply {
  token: string;
  /** Present in a client's retry, which must repeat the call that paused. An agent's token is bound to none. */
  retried?: ToolCall;
  /** As they were sent, to recognise a reply that arrives twice. */
  answers: unknown;
  /** Hands the answers to the run. If it throws, the token stays good. */
  deliver(live: LiveRun, questions: Question[]): void;
}

interface Waiting {
  live: LiveRun;
  questions: Question[];
  boundTo?: ToolCall;
  clientRounds: number;
}

interface Answered {
  boundTo?: ToolCall;
  answers: unknown;
  outcome: Promise<Outcome>;
  /** Only until the outcome is known, so that a remembered outcome keeps no run in memory. */
  live?: LiveRun;
}

/** Takes runs from pause to pause. A token is only a random key to what is kept here, so it needs no signature. */
export class Rounds {
  readonly #answered = new ExpiringMap<Answered>(ANSWERED);
  readonly #waiting = new ExpiringMap<Waiting>({
    ...WAITING,
    onDrop({ live }) {
      log(`A run of ${live.tool.workflow.name} was cancelled, since its questions got no answer.`);
      live.run.cancel("Its questions got no answer.");
    },
  });

  start(live: LiveRun, call: ToolCall, caller: Caller): Promise<Outcome> {
    return live.attend(caller, this.#advance(live, call, caller, 0));
  }

  /** Nothing here waits before the token is spent, so of two replies that arrive together only one moves the run. */
  resume(reply: Reply, call: ToolCall, caller: Caller): Promise<Outcome> {
    const { token, retried, answers } = reply;
    const known = this.#waiting.get(token) ?? this.#answered.get(token);
    if (!known || !isDeepStrictEqual(known.boundTo, retried)) {
      throw new TokenError(UNKNOWN_TOKEN);
    }
    if ("outcome" in known) {
      if (isDeepStrictEqual(known.answers, answers)) return known.live?.attend(caller, known.outcome) ?? known.outcome;
      throw new TokenError("This token was already used, with other answers. Send those again to see their result.");
    }
    const { live, questions, boundTo, clientRounds } = known;
    live.assertSuits(caller);
    reply.deliver(live, questions);
    this.#waiting.delete(token);
    const answered: Answered = { boundTo, answers, live, outcome: this.#advance(live, call, caller, clientRounds) };
    this.#answered.set(token, answered);
    return live.attend(caller, answered.outcome).finally(() => {
      answered.live = undefined;
    });
  }

  async #advance(live: LiveRun, call: ToolCall, { retries }: Caller, clientRounds: number): Promise<Outcome> {
    const { workflow } = live.tool;
    const next = await live.run.next();
    if (next.status !== "needs_input") return { workflow, result: next };
    // The client's own questions go first, so an agent never holds a token that could answer a person's form.
    const own = next.requests.filter(
      ({ kind }) => retries?.[kind] && (kind === "elicitation" || clientRounds < MAX_CLIENT_ROUNDS),
    );
    const token = randomBytes(16).toString("base64url");
    const waiting: Waiting =
      own.length > 0
        ? { live, questions: own, boundTo: call, clientRounds: clientRounds + 1 }
        : { live, questions: next.requests, clientRounds: 0 };
    this.#waiting.set(token, waiting);
    const { boundTo, questions } = waiting;
    return { workflow, result: { status: "needs_input", for: boundTo ? "client" : "agent", token, questions } };
  }
}
