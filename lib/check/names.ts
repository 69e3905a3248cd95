import type { Project } from "../project/schema.ts";
import { memberOf } from "../project/values.ts";
import { removing } from "./fixes.ts";
import type { Report } from "./report.ts";
import { quote } from "./words.ts";

const OWN_TOOL = "resume_run";
const OWN_CREDENTIALS =
  /^(?:ROCKETCHAT_(?:AUTH_TOKEN|USER_ID)|LLM_API_KEY|MCP_SERVER_TOKEN|WEBHOOK_SECRET|BRIDGE_SECRET|DATABASE_URL|GANTRY_TOKEN)$/i;

/** The names that a project declares at its top. */
export function checkNames(project: Project, report: Report): void {
  checkWorkflowNames(project, report.at("workflows"));
  checkVariables(project, report.at("env"));
  checkLayout(project, report.at("layout"));
}

/** No two items of a list have the same text under `key`. `report` stands for the list. */
export function checkUnique(list: object[], key: string, plural: string, report: Report): void {
  const seen = new Set<unknown>();
  for (const [index, value] of list.map((item) => memberOf(item, key)).entries()) {
    if (value !== undefined && seen.has(value)) {
      report
        .at(index, key)
        .error("duplicate-name", `Two ${plural} have the ${key} ${quote(value)}.`, "Change or remove one of them.");
    }
    seen.add(value);
  }
}

function checkWorkflowNames({ workflows, resources = [], prompts = [] }: Project, report: Report): void {
  if (workflows.length + resources.length + prompts.length === 0)
    report.error("no-workflows", "The project has no `workflows`.", "Add one.");
  const files = new Map<string, string>();
  for (const [index, { name }] of workflows.entries()) {
    const here = report.at(index, "name");
    const other = files.get(name.toLowerCase());
    if (name === OWN_TOOL)
      here.error("reserved-name", `${quote(name)} is the name of the server's own tool.`, "Choose another.");
    if (other === name)
      here.error("duplicate-name", `Two workflows have the name ${quote(name)}.`, "Rename one of them.");
    else if (other !== undefined) {
      const message = `${quote(name)} and ${quote(other)} differ only in case, so on macOS and Windows their files would collide.`;
      here.error("duplicate-name", message, "Rename one of them.");
    } else files.set(name.toLowerCase(), name);
  }
}

function checkVariables({ env = [] }: Project, report: Report): void {
  checkUnique(env, "name", "variables", report);
  for (const [index, { name }] of env.entries()) {
    const here = report.at(index, "name");
    if (OWN_CREDENTIALS.test(name)) {
      const message = `${quote(name)} is one of Gantry's own credentials, which no workflow may read.`;
      here.error(
        "reserved-name",
        message,
        "Remove it. An `api_call` step is signed in already, and `self` is the server's user.",
      );
    }
  }
}

function checkLayout({ layout = {}, workflows }: Project, report: Report): void {
  const byName = new Map(workflows.map((workflow) => [workflow.name, workflow]));
  for (const [name, positions] of Object.entries(layout)) {
    const workflow = byName.get(name);
    const ids = new Set(workflow?.steps.map(({ id }) => id));
    if (!workflow)
      report
        .at(name)
        .warning("stale-layout", `There is no workflow ${quote(name)} to lay out.`, removing("Remove this entry."));
    for (const id of Object.keys(positions).filter((id) => workflow && !ids.has(id))) {
      report
        .at(name, id)
        .warning("stale-layout", `There is no step ${quote(id)} to place.`, removing("Remove this entry."));
    }
  }
}
