// The little of Deno that the Apps-Engine's runtime uses, on Node. runtime.ts bundles it in.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const nodeRequire = createRequire(`${process.cwd()}/`);

export const Deno = {
  args: ["--subprocess"],
  pid: process.pid,
  stdin: { readable: process.stdin },
  stdout: process.stdout,
  stderr: process.stderr,
  open: async (path: string) => ({
    readable: await readFile(path),
    [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {},
  }),
};

export class ErrorEvent extends Event {
  error: unknown;

  constructor(type: string, { error }: { error: unknown }) {
    super(type);
    this.error = error;
  }
}

/** Without its listeners, an error that escapes the App ends the process, and so fails the test. */
export function addEventListener(): void {}

export function writeAll(stream: NodeJS.WriteStream, bytes: Uint8Array): Promise<unknown> {
  return new Promise((written) => stream.write(bytes, written));
}

/** `open` has read the file already. */
export function toArrayBuffer(bytes: Buffer): Buffer {
  return bytes;
}

function requireFromHost(name: string): unknown {
  return nodeRequire(name.replace("@rocket.chat/apps-engine", "apps-engine-host"));
}

export { requireFromHost as require };
