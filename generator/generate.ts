import { loadRoutes } from "../lib/catalog/operations.ts";
import { check } from "../lib/check/check.ts";
import type { Source } from "../lib/project/parse.ts";
import { printProject } from "../lib/project/print.ts";
import type { Problem } from "../lib/project/problem.ts";
import { operationsOf } from "../lib/rehearsal/operations.ts";
import { appFiles } from "./app/files.ts";
import { projectReadme } from "./docs/project-readme.ts";
import { type Files, inFolder } from "./files.ts";
import { MANIFEST_FILE, PROJECT_FILE, printManifest } from "./manifest.ts";
import { serverFiles } from "./server/files.ts";

export type Generated =
  | { ok: true; problems: Problem[]; name: string; files: Files }
  | { ok: false; problems: Problem[]; name?: undefined; files?: undefined };

const GITIGNORE = `.env
.credentials.json
.credentials.json.*
*.mcpb
node_modules/
/mcp-server/data/
/mcp-server/dist/
/rc-app/dist/
`;

/** Checks a project and makes its files. The same project always gives the same files. */
export async function generate(source: Source): Promise<Generated> {
  const { problems, project, plan } = await check(source.value);
  if (!project || !plan) return { ok: false, problems };

  const routes = await loadRoutes(operationsOf(plan.workflows.flatMap(({ steps }) => steps)));
  const files: Files = new Map([
    [PROJECT_FILE, printProject(source)],
    [".gitignore", GITIGNORE],
    ["README.md", projectReadme(plan, routes)],
    ...inFolder("mcp-server", await serverFiles(project, plan, routes)),
    ...(await appFiles(plan, project.appId)),
  ]);
  files.set(MANIFEST_FILE, printManifest(files));
  return { ok: true, problems, name: plan.name, files };
}
