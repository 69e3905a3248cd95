export { messageOf } from "../../lib/engine/stop.ts";

/** Standard output belongs to the protocol. */
export function log(message: string): void {
  process.stderr.write(`${message}\n`);
}
