import type { Plan } from "../../../lib/engine/plan.ts";
import type { Part } from "./part.ts";

export function appPart({ workflows }: Plan): Part | undefined {
  if (!workflows.some(({ triggers }) => triggers.some(({ type }) => type === "event"))) return undefined;
  return {
    variables: [{ name: "BRIDGE_SECRET", meaning: "Signs the App's requests. The App's settings hold it too." }],
  };
}
