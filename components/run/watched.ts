import type { Workspace } from "../../lib/engine/ports.ts";
import { routesBehind } from "../../lib/rocketchat/behind.ts";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import { encodeRequest } from "../../lib/rocketchat/request.ts";
import type { Route } from "../../lib/rocketchat/route.ts";
import type { Entry } from "./protocol.ts";
import type { Transcript } from "./transcript.ts";
import type { Venue } from "./venue.ts";

/** A long list is read in many requests. */
const MOST_REQUESTS = 5;

/** Resolves once the user lets the run write. */
export type Consent = (operation: string, input: Fields, signal: AbortSignal) => Promise<unknown>;

/** Sees each call that a run makes. */
export class Watched {
  readonly calls = new Set<string>();
  /** By a call's input, which its step's report holds too. */
  readonly #notes = new WeakMap<object, { requests: string[]; isMadeUp: boolean }>();
  /** Every write waits for the one answer. */
  #consented?: Promise<unknown>;

  constructor(
    private readonly venue: Venue,
    private readonly transcript: Transcript,
    private readonly consent?: Consent,
  ) {}

  open(signal: AbortSignal): Workspace {
    const { venue, transcript } = this;
    const workspace = venue.open(signal);
    return {
      self: workspace.self,
      call: async (operation, input, options) => {
        const routes = routesBehind(operation, venue.routes).map(([, route]) => route);
        if (routes.some(({ effect }) => effect !== "read")) {
          this.#consented ??= this.consent?.(operation, input, signal);
          await this.#consented;
        }
        const note = { requests: [] as string[], isMadeUp: venue.makesUp(operation, input) };
        const onSend = (route: Route, fields: Fields): unknown => note.requests.push(requestOf(route, fields));
        this.calls.add(operation);
        this.#notes.set(input, note);
        if (note.isMadeUp && routes[0]) onSend(routes[0], input);
        const response = await workspace.call(operation, input, { ...options, onSend });
        if (!note.isMadeUp) transcript.noteCall(operation, response);
        return response;
      },
    };
  }

  about(input: unknown): Pick<Entry, "request" | "origin"> {
    const { requests = [], isMadeUp } = this.#notes.get(Object(input)) ?? {};
    const more = requests.length > MOST_REQUESTS ? [`And ${requests.length - MOST_REQUESTS} more.`] : [];
    return {
      ...(requests.length > 0 && { request: [...requests.slice(0, MOST_REQUESTS), ...more].join("\n") }),
      ...(isMadeUp && { origin: "schema" }),
    };
  }
}

function requestOf(route: Route, input: Fields): string {
  const { target, body } = encodeRequest(route, input);
  return `${route.method} ${target}${body ? `\n${body.content}` : ""}`;
}
