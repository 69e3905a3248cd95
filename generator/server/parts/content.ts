import type { Plan } from "../../../lib/engine/plan.ts";
import { type Part, runtimes } from "./part.ts";

const CONTENT: Part = {
  runtime: runtimes.content,
  imports: ['import { serveContent } from "./engine/host/content/content.ts";'],
  members: ["serveContent"],
};

export function contentPart({ resources, prompts }: Plan): Part | undefined {
  return resources || prompts ? CONTENT : undefined;
}
