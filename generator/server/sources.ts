// The server's own source files. All that is the same in every server lies in `src/engine/`.
import type { Plan } from "../../lib/engine/plan.ts";
import type { Routes } from "../../lib/rocketchat/route.ts";
import { printComment, printValue } from "../print.ts";
import type { Tool } from "./names.ts";
import { partsOf } from "./parts/parts.ts";

export function toolSource({ workflow, identifier }: Tool): string {
  return `import type { WorkflowPlan } from "../engine/plan.ts";

${printComment(workflow.description)}
export const ${identifier} = ${printValue(workflow, "", Infinity)} as const satisfies WorkflowPlan;
`;
}

export function planSource(plan: Plan, tools: Tool[]): string {
  const { workflows: _, ...identity } = plan;
  const imports = tools.map(({ file, identifier }) => `import { ${identifier} } from "./tools/${file}.ts";\n`);
  const members = Object.entries(identity).flatMap(([key, value]) =>
    value === undefined ? [] : `  ${key}: ${printValue(value, "  ", key.length + 3)},\n`,
  );
  return `import type { Plan } from "./engine/plan.ts";
${imports.join("")}
export const plan: Plan = {
${members.join("")}  workflows: [
${tools.map(({ identifier }) => `    ${identifier},\n`).join("")}  ],
};
`;
}

export function serverSource(plan: Plan): string {
  const imports = partsOf(plan).flatMap(({ imports = [] }) => imports);
  const members = partsOf(plan).flatMap(({ members = [] }) => members);
  return `import { dirname } from "node:path";
${imports.map((line) => `${line}\n`).join("")}import { serve } from "./engine/host/serve.ts";
import { plan } from "./plan.ts";

await serve({
  plan,
  root: dirname(import.meta.dirname),
${members.map((member) => `  ${member},\n`).join("")}});
`;
}

export function clientSource(routes: Routes): string {
  return `import { connector } from "./engine/host/account/connect.ts";
import type { Routes } from "./engine/rocketchat/route.ts";

/** The operations that the workflows call. */
export const routes: Routes = ${printValue(routes, "", Infinity)};

export const connect = connector(routes);
`;
}
