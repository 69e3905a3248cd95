import { notifyError } from "../store/notice.ts";
import { show } from "../store/view.ts";

/** Runs the open workflow, whole or up to one step. The engine and the practice workspace load on first use. */
export function tryWorkflow(upTo?: string): void {
  show({ screen: "canvas", dock: "run" });
  import("./start.ts").then(({ start }) => start(upTo)).catch(notifyError);
}
