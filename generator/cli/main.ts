import { SettingsError } from "../../lib/llm/settings.ts";
import manifest from "../../package.json" with { type: "json" };
import { adoptUpdate } from "../catalog/cache.ts";
import { UsageError } from "./arguments.ts";
import { printable } from "./terminal.ts";

/** Gives the exit code. `root` is Gantry's own folder. */
export type Command = (args: string[], root: string) => Promise<number>;

/** Each loads on use, so that it pays for nothing that the others need. */
const COMMANDS = new Map<string, { usage: string; does: string; load(): Promise<Command> }>(
  Object.entries({
    serve: {
      usage: "[serve] [FILE] [--port N]",
      does: "Opens the designer. With FILE, it edits that file in place.",
      load: async () => (await import("./serve.ts")).serveCommand,
    },
    init: {
      usage: "init [NAME] [--example NAME | --operations A,B]",
      does: "Starts a project in the folder NAME (default: this one), from an example or with a tool for each operation.",
      load: async () => (await import("./init.ts")).initCommand,
    },
    draft: {
      usage: 'draft "TEXT" [--out FILE] [--from-last-selection [--swap OLD=NEW]]',
      does: "Drafts a project from a description of the job. It never overwrites a file.",
      load: async () => (await import("./draft.ts")).draftCommand,
    },
    search: {
      usage: 'search "TEXT" [--limit N] [--json]',
      does: "Finds the operations and events that fit, best first.",
      load: async () => (await import("./search.ts")).searchCommand,
    },
    check: {
      usage: "check [FILE] [--json] [--fix]",
      does: "Reports each problem, with its place and its fix. --fix makes those that are beyond doubt.",
      load: async () => (await import("./check.ts")).checkCommand,
    },
    generate: {
      usage: "generate [FILE] [--out DIR] [--check] [--force] [--register CLIENT]",
      does: "Writes the server, and the App if it needs one, into DIR (default: FILE's folder).",
      load: async () => (await import("./generate.ts")).generateCommand,
    },
    run: {
      usage: "run [FILE] WORKFLOW [--args JSON] [--trigger N|TYPE] [--event JSON] [--live]",
      does: "Runs a workflow on the practice workspace, or with --live on the real one.",
      load: async () => (await import("./run.ts")).runCommand,
    },
    import: {
      usage: "import FILE [--out FILE]",
      does: "Converts mcpGenerator JSON, the workflow DSL or mcpgen YAML. It never overwrites a file.",
      load: async () => (await import("./import.ts")).importCommand,
    },
    catalog: {
      usage: "catalog update",
      does: "Layers Rocket.Chat's OpenAPI files, or those at GANTRY_OPENAPI, on the built-in catalog.",
      load: async () => (await import("./catalog.ts")).catalogCommand,
    },
    mcp: {
      usage: "mcp",
      does: "Serves Gantry itself over MCP, on standard input and output, so that an agent can draft.",
      load: async () => (await import("./mcp.ts")).mcpCommand,
    },
  }),
);

const HELP = `${manifest.description}

${[...COMMANDS.values()].map(({ usage, does }) => `  gantry ${usage}\n      ${does}`).join("\n")}
  gantry --version

FILE defaults to gantry.yaml. The exit code is 0 on success, 1 for a bad project and 2 for bad usage.`;

export async function main(args: string[], root: string): Promise<number> {
  const [first = "serve", ...rest] = args;
  if (first === "--version" || first === "-v") return say(manifest.version);
  if (first === "help" || asksForHelp([first])) return say(HELP);

  const isForServe = /^-|\.(?:ya?ml|json)$/i.test(first);
  const command = COMMANDS.get(isForServe ? "serve" : first);
  if (!command) return refuse(`There is no command "${first}".\n\n${HELP}`, 2);
  if (asksForHelp(rest)) return say(`Usage: gantry ${command.usage}\n${command.does}`);
  try {
    adoptUpdate();
    return await (await command.load())(isForServe ? args : rest, root);
  } catch (error) {
    if (error instanceof UsageError) return refuse(`${error.message}\nUsage: gantry ${command.usage}`, 2);
    if (error instanceof SettingsError) return refuse(error.message, 1);
    // The system's refusals, such as a full disk, name their cause and their path. Anything else is Gantry's own fault.
    if (error instanceof Error && "syscall" in error) return refuse(error.message, 1);
    throw error;
  }
}

const asksForHelp = (args: string[]): boolean => args.includes("--help") || args.includes("-h");

function say(text: string): number {
  console.log(text);
  return 0;
}

function refuse(text: string, code: number): number {
  console.error(printable(text));
  return code;
}
