import { once } from "node:events";
import type { Server } from "node:http";
import { setTimeout } from "node:timers/promises";

/** Docker and systemd give a process at least 10 s. */
const GRACE_MS = 8000;

/** Waits for a signal to stop, then for the requests under way. A second signal ends that wait. */
export async function serveUntilStopped(server: Server): Promise<void> {
  await nextSignal();
  const closed = once(server.close(), "close");
  // `close` ends only the connections that are idle now, and the others would stay open for a next request.
  setInterval(() => server.closeIdleConnections(), 20);
  await Promise.race([closed, nextSignal(), setTimeout(GRACE_MS)]);
}

function nextSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"] as const) {
      // `atomically` and Next listen too, and would end the process at once.
      process.removeAllListeners(signal).on(signal, () => resolve());
    }
  });
}
