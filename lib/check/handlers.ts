import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Report } from "./report.ts";
import { quote } from "./words.ts";

interface Signature {
  kind: "step" | "resource" | "prompt";
  inputSchema?: Schema;
  outputSchema?: Schema;
}

/** A handler is one function in one file, so all its uses must agree on its types. */
export class Handlers {
  readonly #first = new Map<string, { name: string; signature: Signature }>();

  use(name: string, signature: Signature, report: Report): void {
    const first = this.#first.get(name.toLowerCase());
    if (!first) this.#first.set(name.toLowerCase(), { name, signature });
    else if (first.name !== name) {
      const message = `The handlers ${quote(name)} and ${quote(first.name)} differ only in case, so on macOS and Windows their files would collide.`;
      report.error("duplicate-name", message, "Rename one of them.");
    } else if (first.signature.kind !== signature.kind) {
      const message = `The handler ${quote(name)} cannot serve both a ${first.signature.kind} and a ${signature.kind}.`;
      report.error("handler-conflict", message, "Rename one of them.");
    } else if (JSON.stringify(first.signature) !== JSON.stringify(signature)) {
      const message = `The handler ${quote(name)} is used elsewhere with other schemas, and a function has one type.`;
      report.error("handler-conflict", message, "Give both the same `$ref` into `schemas`, or rename one of them.");
    }
  }
}
