import type { Plan } from "../../lib/engine/plan.ts";
import type { Project } from "../../lib/project/schema.ts";
import type { Routes } from "../../lib/rocketchat/route.ts";
import { serverReadme } from "../docs/server-readme.ts";
import { type Files, markConstant } from "../zip.ts";
import { NPMRC, packageJson, TSCONFIG } from "./configs.ts";
import { toolsOf } from "./names.ts";
import { runtimeParts } from "./runtime.ts";
import { ACCOUNT_SOURCE, clientSource, planSource, serverSource, toolSource } from "./sources.ts";
import { testFiles } from "./tests.ts";
import { envExample } from "./variables.ts";

const CONSTANTS = { "tsconfig.json": TSCONFIG, ".npmrc": NPMRC, "src/account.ts": ACCOUNT_SOURCE };
Object.values(CONSTANTS).forEach(markConstant);

/** The contents of `mcp-server/`. */
export async function serverFiles(project: Project, plan: Plan, routes: Routes): Promise<Files> {
  const tools = toolsOf(plan.workflows);
  const parts = runtimeParts(plan);
  return new Map([
    ["README.md", serverReadme(plan)],
    ["package.json", packageJson(plan, parts)],
    [".env.example", envExample(plan)],
    ...Object.entries(CONSTANTS),
    ["src/server.ts", serverSource(plan)],
    ["src/plan.ts", planSource(plan, tools)],
    ["src/rc-client.ts", clientSource(routes)],
    ...tools.map((tool) => [`src/tools/${tool.file}.ts`, toolSource(tool)] as const),
    ...(await testFiles(project, plan, routes, tools)),
    ...parts.flatMap((part) => Object.entries(part.files)),
  ]);
}
