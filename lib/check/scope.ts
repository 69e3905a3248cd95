import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { SANDBOX_GLOBALS } from "../expression/globals.ts";
import type { Reference } from "../expression/script.ts";
import { type Code, soleScript } from "../project/code.ts";
import { checkSyntax, namesProbed, refuseHostName, reportUnknownName } from "./javascript.ts";
import { checkReference } from "./references.ts";
import type { Report } from "./report.ts";
import { checkFit, type Fitting, type Template } from "./types/fit.ts";
import { formsOf, requiredOf, UNKNOWN } from "./types/forms.ts";
import { typeOfCode } from "./types/infer.ts";
import { follow } from "./types/members.ts";

/** What code may read at one place, with the types. It checks code, and remembers what each template gives. */
export class Scope {
  readonly names: Map<string, Schema>;
  /** Declared variables that are out of reach here. */
  readonly #secrets: Set<string>;
  readonly #templates = new Map<string, Template>();

  constructor(names: Iterable<[string, Schema]>, secrets: Set<string>) {
    this.names = new Map(names);
    this.#secrets = secrets;
  }

  with(name: string, type: Schema): Scope {
    return new Scope([...this.names, [name, type]], this.#secrets);
  }

  withSecrets(): Scope {
    return new Scope(this.names, new Set());
  }

  /** `report` stands for the owner of the code. `loopItem` is a name that exists nearby, but not here. */
  check(codes: Code[], report: Report, loopItem?: string): void {
    for (const code of codes) {
      const here = report.at(...code.path);
      checkSyntax(code, here);
      const probed = namesProbed(code);
      for (const reference of code.references) {
        const { root, path } = reference;
        const type = this.names.get(root);
        if (root === "env" && this.#secrets.has(path[0] ?? "")) {
          const message = `\`env.${path[0]}\` is a secret, which only the request of an \`http\` step can read.`;
          here.error("secret-out-of-scope", message, "If it is no secret, give it `secret: false` under `env`.");
        } else if (type) checkReference(reference, type, code, here);
        else if (!refuseHostName(reference, here) && !SANDBOX_GLOBALS.has(root) && !probed.has(root)) {
          reportUnknownName(root, code, this.names, root === loopItem, here);
        }
      }
      if (code.isTemplate)
        this.#templates.set(code.text, { type: this.typeOf(code), optional: this.#isOptional(code) });
    }
  }

  typeOf(code: Code): Schema {
    return typeOfCode(code, this.names);
  }

  /** For a string of checked code. */
  templateOf = (text: string): Template | undefined =>
    this.#templates.get(text) ?? (text.includes("{{") ? { type: UNKNOWN, optional: true } : undefined);

  /** Holds a value with checked templates to a schema. */
  checkFit(value: unknown, schema: Schema, fitting: Fitting, report: Report): void {
    checkFit(value, schema, { ...fitting, templateOf: this.templateOf }, report);
  }

  #isOptional(code: Code): boolean {
    const script = soleScript(code);
    const isOptionalParam = ({ root, path }: Reference): boolean =>
      root === "params" &&
      path.some((key, index) => {
        const owner = follow(this.names.get(root) ?? UNKNOWN, path.slice(0, index)).type;
        return !formsOf(owner).every((form) => requiredOf(form).includes(key));
      });
    return script !== undefined && (script.usesOptionalChain || code.references.some(isOptionalParam));
  }
}
