import type { Plan } from "../../../lib/engine/plan.ts";
import { handlersOf } from "../../handlers/uses.ts";
import type { Part } from "./part.ts";

export function handlersPart(plan: Plan): Part | undefined {
  return handlersOf(plan).length > 0 ? { members: ['loadHandlers: () => import("./run-handler.ts")'] } : undefined;
}
