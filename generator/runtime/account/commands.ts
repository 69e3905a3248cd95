import type { Plan } from "../../../lib/engine/plan.ts";
import type { Routes } from "../../../lib/rocketchat/route.ts";
import { readEnvironment } from "../environment.ts";
import { log, messageOf } from "../log.ts";
import { findCredentials } from "./credentials.ts";
import { doctor } from "./doctor.ts";
import { login } from "./login.ts";
import { logout } from "./logout.ts";
import { openTerminal } from "./terminal.ts";

interface Server {
  plan: Plan;
  routes: Routes;
  /** The folder of `package.json`. */
  root: string;
}

/** Runs the command in `argv[2]`, and sets the exit code: 1 for a failure or a lack, 2 for bad usage. */
export async function runAccountCommand(server: Server): Promise<void> {
  const [command = "", ...extra] = process.argv.slice(2);
  if (!["login", "logout", "doctor"].includes(command) || extra.length > 0) {
    log("Give one word: login, logout or doctor. Credentials are never arguments, since a shell remembers those.");
    process.exitCode = 2;
    return;
  }
  try {
    if (!(await run(command, server))) process.exitCode = 1;
  } catch (error) {
    log(messageOf(error));
    process.exitCode = 1;
  }
}

async function run(command: string, server: Server): Promise<boolean> {
  const { root } = server;
  const env = await readEnvironment(root);
  if (command === "doctor") return doctor(server, findCredentials(root, env), console.log);
  if (command === "logout") {
    await logout(root, env, console.log);
  } else {
    const terminal = openTerminal(process.stdin, process.stdout);
    await login(root, env, terminal).finally(terminal.close);
  }
  return true;
}
