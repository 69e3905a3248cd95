import { parseArgs } from "node:util";
import type { Plan } from "../../../lib/engine/plan.ts";
import type { Routes } from "../../../lib/rocketchat/route.ts";
import type { Environment } from "../definition.ts";
import { readEnvironment } from "../environment.ts";
import { log, messageOf } from "../log.ts";
import { doctor } from "./doctor.ts";
import { login } from "./login.ts";
import { logout } from "./logout.ts";
import { withTerminal } from "./terminal.ts";

interface Server {
  plan: Plan;
  routes: Routes;
  /** The folder of `package.json`. */
  root: string;
}

export interface Invocation extends Server {
  env: Environment;
  /** Those of the command's `flags` that were given. */
  flags: Record<string, unknown>;
  say(line: string): void;
}

export interface Command {
  flags?: Record<string, { type: "boolean" | "string" }>;
  /** Gives `false` for a lack that it has explained. */
  run(invocation: Invocation): Promise<unknown>;
}

const ACCOUNT_COMMANDS: Record<string, Command> = {
  login: { run: ({ root, env }) => withTerminal((terminal) => login(root, env, terminal)) },
  logout: { run: ({ root, env, say }) => logout(root, env, say) },
  doctor: { run: async (invocation) => (await doctor(invocation)).isWell },
};

/** Runs the command in `argv[2]`, and sets the exit code: 1 for a failure or a lack, 2 for bad usage. */
export async function runAccountCommand(server: Server, more: Record<string, Command> = {}): Promise<void> {
  const commands = new Map<string, Command>(Object.entries({ ...ACCOUNT_COMMANDS, ...more }));
  const [name = "", ...args] = process.argv.slice(2);
  const command = commands.get(name);
  const flags = command && flagsIn(args, command);
  if (!command || !flags) {
    const forms = [...commands].map(([name, { flags = {} }]) => [
      name,
      ...Object.keys(flags).map((flag) => `[--${flag}]`),
    ]);
    const usage = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(forms.map((form) => form.join(" ")));
    log(`Give one of ${usage}. Credentials are never arguments, since a shell remembers those.`);
    process.exitCode = 2;
    return;
  }
  try {
    const env = await readEnvironment(server.root);
    if ((await command.run({ ...server, env, flags, say: console.log })) === false) process.exitCode = 1;
  } catch (error) {
    log(messageOf(error));
    process.exitCode = 1;
  }
}

/** The parser's own message would quote an argument, which may be a token. */
function flagsIn(args: string[], { flags }: Command): Invocation["flags"] | undefined {
  try {
    return parseArgs({ args, options: flags ?? {} }).values;
  } catch {
    return undefined;
  }
}
