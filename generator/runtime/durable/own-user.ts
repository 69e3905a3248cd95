import type { Ports } from "../../../lib/engine/ports.ts";
import { ExpiringMap } from "../expiring-map.ts";
import { messageOf } from "../log.ts";

/** A login can change the server's user while it runs. Asking more often would meet Rocket.Chat's rate limit. */
const REMEMBERED = { size: 1, lifetimeMs: 10_000 };

/** The workspace may be back when the event's sender tries again. */
export class OwnUserUnknown extends Error {}

/** Ports for a trigger's `when` and `params`, which may read `self` for every message of a workspace. */
export function rememberingSelf(ports: Ports): Ports {
  const lookups = new ExpiringMap<Promise<unknown>>(REMEMBERED);

  async function lookUp(signal: AbortSignal): Promise<unknown> {
    try {
      return await Promise.resolve().then(() => ports.openWorkspace(signal).self());
    } catch (error) {
      lookups.delete("self");
      throw new OwnUserUnknown(`The server's own user cannot be looked up. ${messageOf(error)}`);
    }
  }

  return {
    ...ports,
    openWorkspace: (signal) => ({
      call: (...call) => ports.openWorkspace(signal).call(...call),
      self() {
        const known = lookups.get("self");
        const self = known ?? lookUp(signal);
        if (!known) lookups.set("self", self);
        return self;
      },
    }),
  };
}
