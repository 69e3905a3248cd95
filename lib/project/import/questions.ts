import { edgesOf } from "../edges.ts";
import { accessor } from "../rename.ts";
import { isRecord, listAt, memberOf, valueAt, withValue } from "../values.ts";
import type { Notes } from "./notes.ts";
import { type ForeignStep, fieldsRead } from "./steps.ts";

const FIELDS = ["requestedSchema", "properties"];
const CONSENT = /approv|confirm|agree|accept|proceed|continue|allow|sure|delete|^(?:ok|yes|go)$/i;

/** Makes each question guard what it guarded there, where a run goes in waves and a question goes first in its own. */
export function guardByQuestions(given: ForeignStep[], notes: Notes): ForeignStep[] {
  if (!given.some(({ type }) => type === "elicitation")) return given;
  const { waves, branched, needs } = layersOf(given);
  const waveOf = ({ id }: ForeignStep): number => waves.get(id) ?? Number.NaN;
  const steps = given.map((step) => {
    if (step.type !== "api_call") return step;
    const unnamed = given
      .filter((other) => other.type === "elicitation" && !branched.has(other.id) && waveOf(other) <= waveOf(step))
      .flatMap(({ id }) => (needs.get(step.id)?.includes(id) ? [] : id));
    return unnamed.length ? { ...step, dependsOn: [...(step.dependsOn ?? []), ...unnamed] } : step;
  });

  const [fields, edges] = [fieldsRead(steps), edgesOf({ steps })];
  return steps.flatMap((step) => {
    const unread = booleansOf(step).filter((field) => !fields.get(step.id)?.has(field));
    const thenStep = [...new Set(edges.flatMap(({ from, to }) => (from === step.id ? to : [])))];
    return unread.length > 0 && thenStep.length > 0 ? withAnswersRead(step, unread, thenStep, notes) : step;
  });
}

/** There, a no that nothing reads goes on like a yes. A consent gets a conditional, and a mere option goes. */
function withAnswersRead(given: ForeignStep, unread: string[], thenStep: string[], notes: Notes): ForeignStep[] {
  const isAlone = Object.keys(Object(valueAt(given, FIELDS))).length === 1;
  const consents = unread.filter((field) => isAlone || CONSENT.test(field));
  let step = given;
  for (const field of unread.filter((field) => !consents.includes(field))) {
    notes.add(`The field \`${field}\` of \`${step.id}\` is left out, since nothing read it.`);
    const required = listAt(step, "requestedSchema", "required").filter((name) => name !== field);
    const form = withValue(step.requestedSchema, ["properties", field], undefined);
    step = { ...step, requestedSchema: withValue(form, ["required"], required.length ? required : undefined) };
  }
  if (consents.length === 0) return [step];
  const id = `${step.id}_agreed`;
  notes.add(
    `Nothing read \`${consents.join("`, `")}\` of \`${step.id}\`, so a no went on like a yes. The new step \`${id}\` stops it.`,
  );
  const condition = consents.map((field) => `steps${accessor(step.id)}.result${accessor(field)} === true`).join(" && ");
  return [step, { id, type: "conditional", condition, thenStep }];
}

function booleansOf(step: ForeignStep): string[] {
  const fields = valueAt(step, FIELDS);
  return Object.entries(isRecord(fields) ? fields : {}).flatMap(([key, field]) =>
    memberOf(field, "type") === "boolean" ? key : [],
  );
}

interface Layers {
  /** A step in a cycle has none. */
  waves: Map<string, number>;
  /** Those that a conditional can skip. */
  branched: Set<string>;
  needs: Map<string, string[]>;
}

function layersOf(steps: ForeignStep[]): Layers {
  const needs = new Map(steps.map(({ id }): [string, string[]] => [id, []]));
  for (const { from, to } of edgesOf({ steps })) needs.get(to)?.push(from);
  const waves = new Map<string, number>();
  const branched = new Set<string>();
  for (let wave = 0; ; wave++) {
    const ready = steps.filter(({ id }) => !waves.has(id) && needs.get(id)?.every((need) => waves.has(need)));
    if (ready.length === 0) return { waves, branched, needs };
    for (const { id, type } of ready) {
      waves.set(id, wave);
      if (type === "conditional" || needs.get(id)?.some((need) => branched.has(need))) branched.add(id);
    }
  }
}
