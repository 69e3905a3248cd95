import { allOperations, loadRoutes } from "../../lib/catalog/operations.ts";
import type { Plan } from "../../lib/engine/plan.ts";
import type { Project } from "../../lib/project/schema.ts";
import type { Routes } from "../../lib/rocketchat/route.ts";
import { serverReadme } from "../docs/server-readme.ts";
import { type Files, markConstant } from "../files.ts";
import { handlerFiles } from "../handlers/files.ts";
import { NPMRC, packageJson, TSCONFIG } from "./configs.ts";
import { mcpbManifest } from "./mcpb.ts";
import { toolsOf } from "./names.ts";
import { partsOf } from "./parts/parts.ts";
import { clientSource, planSource, serverSource, toolSource } from "./sources.ts";
import { testFiles } from "./tests.ts";
import { envExample } from "./variables.ts";

const CONSTANTS = { "tsconfig.json": TSCONFIG, ".npmrc": NPMRC };
Object.values(CONSTANTS).forEach(markConstant);

/** The contents of `mcp-server/`. */
export async function serverFiles(project: Project, plan: Plan, routes: Routes): Promise<Files> {
  const tools = toolsOf(plan.workflows);
  const handlers = await handlerFiles(plan);
  // A handler may call any operation.
  const callable = handlers.size > 0 ? await loadRoutes(allOperations().map(({ name }) => name)) : routes;
  const parts = partsOf(plan);
  const copied = parts.flatMap(({ runtime }) => Object.entries(runtime?.files ?? {}));
  for (const [, content] of copied) markConstant(content);
  return new Map([
    ["README.md", serverReadme(plan)],
    ["package.json", packageJson(plan)],
    ["manifest.json", mcpbManifest(plan)],
    [".env.example", envExample(plan)],
    ...Object.entries(CONSTANTS),
    ["src/server.ts", serverSource(plan)],
    ["src/plan.ts", planSource(plan, tools)],
    ["src/rc-client.ts", clientSource(callable)],
    ...tools.map((tool) => [`src/tools/${tool.file}.ts`, toolSource(tool)] as const),
    ...(await testFiles(project, plan, routes, tools)),
    ...handlers,
    ...parts.flatMap(({ files = {} }) => Object.entries(files)),
    ...copied,
  ]);
}
