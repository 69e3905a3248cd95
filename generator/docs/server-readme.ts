import { CLIENTS } from "../../lib/clients/clients.ts";
import { snippetFor } from "../../lib/clients/snippet.ts";
import type { Plan } from "../../lib/engine/plan.ts";
import { printMarkdown, printMarkdownCode } from "../print.ts";
import { partsOf } from "../server/parts/parts.ts";
import { variablesOf } from "../server/variables.ts";
import { codeBlock, documentOf, tableOf } from "./markdown.ts";

const LAYOUT = [
  ["`src/tools/`", "One file a workflow, as typed data"],
  ["`src/rc-client.ts`", "The Rocket.Chat operations that the server can call"],
  ["`src/handlers/`", "Your own code, one file for each handler. The build starts a missing one from its stub"],
  ["`src/tests/`", "One test file a tool, from the workflow's `examples`"],
  ["`src/engine/`", "The runtime"],
];

export function serverReadme(plan: Plan): string {
  const scripts = partsOf(plan).flatMap(({ scripts = [] }) => scripts);
  const commands = scripts.flatMap(({ name, does }) => (does ? [[`\`npm run ${name}\``, does]] : []));
  const variables = variablesOf(plan).map(({ name, meaning }) => [printMarkdownCode(name), printMarkdown(meaning)]);
  return documentOf(
    `# The MCP server of ${printMarkdown(plan.name)}`,
    "[The project's README](../README.md) says what it does and which permissions it needs.",
    tableOf(["Command", "Does"], commands),
    "## Registering it",
    "`gantry generate --register CLIENT`, run beside `gantry.yaml`, does it for you. By hand, add this to your client's\n" +
      "file, with the real path:",
    ...clientSections(plan.name),
    "## Settings",
    "These come from the environment, or from `.env` in this folder, wherever the server is started from.",
    tableOf(["Variable", "Meaning"], variables),
    "## The code",
    tableOf(["Path", "Holds"], LAYOUT),
  );
}

/** Clients that take the same snippet share it. */
function clientSections(name: string): string[] {
  const bySnippet = new Map<string, string[]>();
  for (const client of CLIENTS) {
    const block = codeBlock(client.format, snippetFor(client, name));
    bySnippet.set(block, [...(bySnippet.get(block) ?? []), `- ${client.title} (\`${client.id}\`): \`${client.file}\``]);
  }
  return [...bySnippet].flatMap(([block, clients]) => [clients.join("\n"), block]);
}
