import type { ServerContext } from "@modelcontextprotocol/server";
import type { StepReport } from "../../../lib/engine/outcome.ts";

export const THROTTLE_MS = 200;
/** Well within the minute after which most clients give up on a silent call. */
export const HEARTBEAT_MS = 10_000;

export interface Progress {
  onStep(report: StepReport): void;
  stop(): void;
}

/** Nothing for a call without a progress token. It has no total, since branches and loops decide that on the way. */
export function reportProgress({
  _meta,
  notify,
}: Pick<ServerContext["mcpReq"], "_meta" | "notify">): Progress | undefined {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  let unsent: StepReport | undefined;
  let throttle: NodeJS.Timeout | undefined;
  const heartbeat = setInterval(() => send("Still running"), HEARTBEAT_MS);

  function send(message: string): void {
    // It fails only on a closed connection, which cancels the run anyway.
    notify({ method: "notifications/progress", params: { progressToken, progress: ++progress, message } }).catch(
      () => {},
    );
  }

  function flush(): void {
    throttle = undefined;
    if (!unsent) return;
    send(describe(unsent));
    unsent = undefined;
    heartbeat.refresh();
    throttle = setTimeout(flush, THROTTLE_MS);
  }

  return {
    onStep(report) {
      unsent = report;
      if (!throttle) flush();
    },
    stop() {
      clearTimeout(throttle);
      clearInterval(heartbeat);
    },
  };
}

function describe({ within, step, item, items, status }: StepReport): string {
  const place = [...within, step].join(" > ");
  return item === undefined ? `${place}: ${status}` : `${place}, item ${item + 1} of ${items}: ${status}`;
}
