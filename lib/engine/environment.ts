import type { Plan } from "./plan.ts";
import type { Ports } from "./ports.ts";

/** The plan's variables that are set. An empty one, as in a copied `.env.example`, is not. */
export function environmentOf(plan: Plan, { env }: Ports, which: "public" | "all"): Record<string, string> {
  return Object.fromEntries(
    plan.env.flatMap(({ name, secret }) => (env?.[name] && (which === "all" || !secret) ? [[name, env[name]]] : [])),
  );
}
