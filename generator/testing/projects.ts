import { readFileSync } from "node:fs";
import { parseProject, type Source } from "../../lib/project/parse.ts";
import { generate } from "../generate.ts";

export const onboarding = readFileSync(new URL("../../examples/onboarding.yaml", import.meta.url), "utf8");

export const say = (id: string, text = "Hi", more = {}) => ({
  id,
  type: "api_call",
  operationId: "chat.postMessage",
  inputMapping: { channel: "#general", text },
  ...more,
});

export const flow = (name: string, steps: object[] = [say("post")], more = {}) => ({
  name,
  description: "A job.",
  steps,
  ...more,
});

export const projectText = (workflows: object[], more = {}) =>
  JSON.stringify({ format: 1, name: "demo", workflows, ...more });

export async function filesOf(project: string | Source) {
  const { problems, files } = await generate(typeof project === "string" ? parseProject(project) : project);
  if (!files) throw new Error(JSON.stringify(problems));
  return files;
}
