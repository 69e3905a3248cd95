import type { Schema } from "@cfworker/json-schema";
import type { Reference } from "../expression/script.ts";
import { type Code, soleScript } from "../project/code.ts";
import { accessor } from "../project/rename.ts";
import { checkGlobal, checkSyntax } from "./javascript.ts";
import type { Report } from "./report.ts";
import { checkFit, type Fitting, type Template } from "./types/fit.ts";
import { formsOf, kindsOf, requiredOf, UNKNOWN } from "./types/forms.ts";
import { typeOfCode } from "./types/infer.ts";
import { type Followed, follow, membersOf, memberType } from "./types/members.ts";
import { listed, nearest, quote } from "./words.ts";

const OUTCOME = ["result", "status", "errors"];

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
      for (const reference of code.references) this.#checkReference(reference, code, here, loopItem);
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

  #checkReference(reference: Reference, code: Code, report: Report, loopItem?: string): void {
    const { root, path, computed } = reference;
    const type = this.names.get(root);
    if (!type) {
      checkGlobal(reference, this.names, loopItem, report);
      return;
    }
    const [first = "", second] = path;
    if ((root === "steps" || root === "env") && path.length === 0) {
      const message = computed
        ? `A computed key on ${quote(root)} is not allowed: what it reads must be known before the run.`
        : `${quote(root)} cannot be used whole: what it reads must be known before the run.`;
      report.error(
        "forbidden-expression",
        message,
        `Name each one, as in \`${root}.${root === "env" ? "NAME" : "id.result"}\`.`,
      );
    } else if (root === "env" && this.#secrets.has(first)) {
      const message = `\`env.${first}\` is a secret, which only the request of an \`http\` step can read.`;
      report.error("secret-out-of-scope", message, "If it is no secret, give it `secret: false` under `env`.");
    } else if (root === "steps" && memberType(type, first) && second !== undefined && !OUTCOME.includes(second)) {
      const step = `steps${accessor(first)}`;
      const meant = nearest(second, OUTCOME);
      const fix = `Write \`${step}.${meant ?? `result${accessor(second)}`}\`.`;
      report.error("unknown-field", `\`${step}\` has no ${quote(second)}, only ${listed(OUTCOME)}.`, fix);
    } else {
      const { miss } = follow(type, path);
      if (miss) reportMiss(reference, miss, report);
      else if (root === "steps" && path.length === 1 && soleScript(code)?.path) {
        const step = `steps${accessor(first)}`;
        report.warning(
          "whole-step",
          `\`${step}\` is an object of ${listed(OUTCOME)}.`,
          `Did you mean \`${step}.result\`?`,
        );
      }
    }
  }
}

const UNKNOWN_NAMES: Record<string, { code: string; noun: string; remedy: string }> = {
  params: { code: "unknown-param", noun: "parameter", remedy: "Declare it in the workflow's `params`." },
  steps: { code: "unknown-step", noun: "step", remedy: "Add that step." },
  env: { code: "unknown-env", noun: "variable", remedy: "Declare it under the project's `env`." },
};

function reportMiss(
  { root, path }: Reference,
  { index, key, owner }: NonNullable<Followed["miss"]>,
  report: Report,
): void {
  const holder = root + path.slice(0, index).map(accessor).join("");
  const names = index === 0 && Object.hasOwn(UNKNOWN_NAMES, root) ? UNKNOWN_NAMES[root] : undefined;
  if (names) {
    const hyphenated = root === "steps" && report.hint(() => membersOf(owner).find((id) => id.startsWith(`${key}-`)));
    const fix = hyphenated
      ? `JavaScript reads \`-\` as minus. Write \`steps${accessor(hyphenated)}\`.`
      : report.suggest(key, () => membersOf(owner), `${names.noun}s`);
    const remedy = fix?.startsWith("The") ? `${names.remedy} ${fix}` : (fix ?? names.remedy);
    report.error(
      names.code,
      `There is no ${names.noun} ${quote(key)}, which \`${holder}${accessor(key)}\` reads.`,
      remedy,
    );
    return;
  }
  const isList = kindsOf(owner)?.has("array");
  const fix = isList
    ? "It is a list: pick an item with `[0]`, or use `.map(…)`."
    : report.suggest(key, () => membersOf(owner), "known fields");
  // The catalog may lag behind a workspace, but the author's own closed schema cannot.
  const isSure = root === "params" && formsOf(owner).every((form) => form.additionalProperties === false);
  report.add(
    isSure ? "error" : "warning",
    "unknown-field",
    `${quote(holder)} is not known to have a field ${quote(key)}.`,
    fix,
  );
}
