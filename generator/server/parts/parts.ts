import type { Plan } from "../../../lib/engine/plan.ts";
import { appPart } from "./app.ts";
import { contentPart } from "./content.ts";
import { corePart } from "./core.ts";
import { handlersPart } from "./handlers.ts";
import { modelPart } from "./model.ts";
import type { Part } from "./part.ts";
import { postgresPart } from "./postgres.ts";
import { storePart } from "./store.ts";

const PARTS = [corePart, modelPart, storePart, postgresPart, appPart, handlersPart, contentPart];

/** Several files ask, and finding out walks every step. */
const known = new WeakMap<Plan, Part[]>();

export function partsOf(plan: Plan): Part[] {
  const parts = known.get(plan) ?? PARTS.flatMap((partOf) => partOf(plan) ?? []);
  known.set(plan, parts);
  return parts;
}
