import { asObject } from "../../lib/catalog/shapes/schema-tools.ts";
import type { Effect, Plan, WorkflowPlan } from "../../lib/engine/plan.ts";
import type { Route, Routes } from "../../lib/rocketchat/route.ts";
import { hasApp } from "../has-app.ts";
import { printMarkdown, printMarkdownCode } from "../print.ts";
import { appSection } from "./app-section.ts";
import { diagramOf } from "./diagram.ts";
import { codeBlock, documentOf, tableOf } from "./markdown.ts";
import { arrivalSection, startOf } from "./triggers.ts";

const EFFECTS: Record<Effect, string> = {
  read: "It only reads.",
  write: "It makes changes.",
  destructive: "**It makes changes that may not be reversible.**",
};

export function projectReadme(plan: Plan, routes: Routes): string {
  return documentOf(
    `# ${printMarkdown(plan.name)}`,
    plan.description && printMarkdown(plan.description),
    "An MCP server for Rocket.Chat, made by Gantry from `gantry.yaml`. It needs Node 26 or later.",
    codeBlock(
      "sh",
      "cd mcp-server",
      "npm install      # also builds dist/server.mjs",
      "npm test         # runs each workflow on a practice workspace, offline",
      "npm run login    # asks for your workspace and stores its credentials",
      "npm run doctor   # tries the connection and the permissions",
    ),
    "Then [register it with your MCP client](mcp-server/README.md#registering-it).",
    "## Workflows",
    ...plan.workflows.flatMap(workflowSection),
    "## Permissions",
    ...permissionsSection(routes),
    ...(hasApp(plan) ? appSection(plan) : []),
    "## Changing it",
    "Edit `gantry.yaml`, or open it in Gantry's designer. Then run `gantry generate` here and `npm install` in\n" +
      "`mcp-server/`. That keeps `.env`, your credentials and files of your own. It stops, and changes nothing, if you have\n" +
      "edited a generated file.",
  );
}

function workflowSection(workflow: WorkflowPlan): (string | false)[] {
  const starts = workflow.triggers.map(startOf);
  const { properties = {}, required = [] } = workflow.params;
  const params = Object.entries(properties).map(([name, schema]) => {
    const { type = "any", description = "" } = asObject(schema);
    const cells = [[type].flat().join(" or "), required.includes(name) ? "yes" : "no", String(description)];
    return [printMarkdownCode(name), ...cells.map(printMarkdown)];
  });
  return [
    `### ${printMarkdownCode(workflow.name)}`,
    printMarkdown(workflow.description),
    `It runs ${starts.join(" and ") || "only when another workflow calls it"}. ${EFFECTS[workflow.effect]}`,
    ...workflow.triggers.map(arrivalSection),
    params.length > 0 && tableOf(["Parameter", "Type", "Required", "Meaning"], params),
    diagramOf(workflow),
  ];
}

function permissionsSection(routes: Routes): string[] {
  const rows = Object.entries(routes).map(([name, route]) => [printMarkdownCode(name), route.effect, needsOf(route)]);
  return [
    "The server acts as the user whose credentials it has, and calls only these operations, beside looking up\n" +
      "names. `npm run doctor` names each permission that the user lacks.",
    tableOf(["Operation", "Effect", "Permissions"], rows),
  ];
}

function needsOf({ permissions = [] }: Route): string {
  return permissions.map((choices) => [choices].flat().map(printMarkdownCode).join(" or ")).join("; ") || "none known";
}
