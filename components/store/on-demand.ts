import { notifyError } from "./notice.ts";

/** Opening a project needs the YAML parser and the format's schema, which the first page does without. */
export function withActions(act: (actions: typeof import("../files/open.ts")) => void | Promise<void>): void {
  import("../files/open.ts").then(act).catch(notifyError);
}
