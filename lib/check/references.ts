import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Reference } from "../expression/script.ts";
import { type Code, soleScript } from "../project/code.ts";
import { accessor } from "../project/rename.ts";
import { type Fix, rereading } from "./fixes.ts";
import { COMPUTED, readsOf } from "./reads.ts";
import type { Report } from "./report.ts";
import { formsOf, kindsOf } from "./types/forms.ts";
import { follow, type Miss, membersOf, memberType } from "./types/members.ts";
import { isSlip, listed, nearest, quote } from "./words.ts";

const OUTCOME = ["result", "status", "errors"];

/** The names in scope whose every member the project declares. */
const DECLARED = new Map([
  ["params", { code: "unknown-param", noun: "parameter", remedy: "Declare it in the workflow's `params`." }],
  ["steps", { code: "unknown-step", noun: "step", remedy: "Add that step." }],
  ["env", { code: "unknown-env", noun: "variable", remedy: "Declare it under the project's `env`." }],
]);

/** Follows a reference to a name in scope, which has this `type`. */
export function checkReference(reference: Reference, type: Schema, code: Code, report: Report): void {
  const { root, path, computed } = reference;
  const [id, member] = path;
  if (id === undefined && (root === "steps" || root === "env")) {
    const fault = computed ? `A computed key on ${quote(root)} is not allowed` : `${quote(root)} cannot be used whole`;
    const fix = `Name each one, as in \`${root === "env" ? "env.NAME" : "steps.id.result"}\`.`;
    report.error("forbidden-expression", `${fault}: what it reads must be known before the run.`, fix);
    return;
  }
  if (root === "steps" && id !== undefined && memberType(type, id) && !OUTCOME.includes(member ?? "")) {
    checkOutcome(id, member, code, report);
    return;
  }
  const deeper = readsOf(code, reference).filter(({ isGuess }) => !isGuess);
  for (const read of [reference, ...deeper]) {
    const { miss } = follow(type, read.path);
    if (miss && miss.key !== COMPUTED) reportMiss([root, ...read.path], miss, code, report);
  }
}

function checkOutcome(id: string, member: string | undefined, code: Code, report: Report): void {
  const step = `steps${accessor(id)}`;
  if (member !== undefined) {
    const near = nearest(member, OUTCOME);
    const meant = `${step}.${near ?? `result${accessor(member)}`}`;
    const isSure = near === undefined || isSlip(member, near, OUTCOME);
    const fix = rereading(`Write \`${meant}\`.`, code, ["steps", id, member], meant, isSure);
    report.error("unknown-field", `\`${step}\` has no ${quote(member)}, only ${listed(OUTCOME)}.`, fix);
  } else if (soleScript(code)?.path) {
    const fix = rereading(`Did you mean \`${step}.result\`?`, code, ["steps", id], `${step}.result`, false);
    report.warning("whole-step", `\`${step}\` is an object of ${listed(OUTCOME)}.`, fix);
  }
}

function reportMiss([root = "", ...path]: string[], { index, key, owner }: Miss, code: Code, report: Report): void {
  const before = [root, ...path.slice(0, index)];
  const spelled = root + before.slice(1).map(accessor).join("");
  const likelyKey = (): Fix | undefined => {
    const known = membersOf(owner);
    const near = nearest(key, known);
    if (near === undefined) return undefined;
    return rereading(
      `Did you mean ${quote(near)}?`,
      code,
      [...before, key],
      spelled + accessor(near),
      isSlip(key, near, known),
    );
  };
  const declared = index === 0 && DECLARED.get(root);
  if (declared) {
    const message = `There is no ${declared.noun} ${quote(key)}, which ${quote(root + accessor(key))} reads.`;
    report.error(
      declared.code,
      message,
      report.hint(() => hyphenated(root, key, membersOf(owner)) ?? likelyKey()) ?? declared.remedy,
    );
    return;
  }
  const message = `${quote(spelled)} is not known to have a field ${quote(key)}.`;
  const fix = kindsOf(owner)?.has("array")
    ? "It is a list: pick an item with `[0]`, or use `.map(…)`."
    : (report.hint(likelyKey) ?? report.suggest(key, () => membersOf(owner), "known fields"));
  // The catalog may lag behind a workspace, but the author's own closed schema cannot.
  const isSure = root === "params" && formsOf(owner).every((form) => form.additionalProperties === false);
  report.add(isSure ? "error" : "warning", "unknown-field", message, fix);
}

function hyphenated(root: string, key: string, known: string[]): string | undefined {
  const meant = known.find((name) => name.startsWith(`${key}-`));
  return meant && `JavaScript reads \`-\` as minus. Write \`${root}${accessor(meant)}\`.`;
}
