import type { Project, Step, Workflow } from "../lib/project/schema.ts";
import { range } from "./measure.ts";

const post = (id: string, text: string, ...dependsOn: string[]): Step => ({
  id,
  type: "api_call",
  operationId: "chat.postMessage",
  inputMapping: { channel: "#general", text },
  dependsOn,
});
const lookUp = (id: string, username: string, forEach?: string): Step => ({
  id,
  type: "api_call",
  operationId: "users.info",
  inputMapping: { username },
  forEach,
});
const transform = (id: string, expression: string, forEach?: string): Step => ({
  id,
  type: "transform",
  expression,
  forEach,
});
const allChannels: Step = { id: "all", type: "api_call", operationId: "channels.list", outputPath: "channels" };

function workflow(name: string, steps: Step[], more?: Partial<Workflow>): Workflow {
  const properties = { names: { type: "array", items: { type: "string" } }, n: { type: "number" } };
  return { name, description: `Runs ${name}.`, params: { type: "object", properties }, steps, ...more };
}

const project = (...workflows: Workflow[]): Project => ({ format: 1, name: "bench", workflows });

export const SERVER = project(
  workflow("diamond", [
    post("first", "wait-50"),
    post("slow", "wait-200", "first"),
    ...range(4, (n) => post(`fast${n}`, "wait-50", n ? `fast${n - 1}` : "first")),
    post("last", "wait-50", "slow", "fast3"),
  ]),
  workflow("pool", [lookUp("each", "{{item}}", "{{params.names}}")]),
  workflow(
    "calls",
    range(100, (n) => lookUp(`s${n}`, n ? `{{steps.s${n - 1}.result.user.username}}` : "ann")),
  ),
  workflow(
    "sums",
    range(100, (n) => transform(`s${n}`, n ? `steps.s${n - 1}.result + 1` : "params.n + 1")),
  ),
  workflow(
    "rounded",
    range(100, (n) => transform(`s${n}`, `Math.round(${n ? `steps.s${n - 1}.result` : "params.n"} + 1)`)),
  ),
  workflow("small", [
    lookUp("who", "ann"),
    transform("name", "steps.who.result.user.name.toUpperCase()"),
    post("tell", "{{steps.name.result}}"),
  ]),
  workflow("list", [allChannels, transform("quiet", "steps.all.result.filter((room) => room.msgs === 0).length")]),
  workflow(
    "shares",
    [
      allChannels,
      transform("share", "(item.msgs / steps.all.result.length).toFixed(2)", "{{steps.all.result.slice(0, params.n)}}"),
    ],
    { output: { items: "{{steps.share.result.length}}" } },
  ),
);

export const chainOf = (length: number): Project =>
  project(
    workflow(
      "chain",
      range(length, (n) => post(`s${n}`, n ? `{{steps.s${n - 1}.result.message._id}}` : "Welcome")),
    ),
  );
