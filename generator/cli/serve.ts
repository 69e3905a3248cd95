import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { resolve } from "node:path";
import { LOOPBACK } from "../api/guard.ts";
import { logEntry } from "../api/log.ts";
import { CLIENT_HEADER, rateLimitIn } from "../api/rate-limit.ts";
import { keepCatalogFresh } from "../catalog/refresh.ts";
import { readEnvironment } from "../runtime/environment.ts";
import { messageOf } from "../runtime/log.ts";
import { type ClientOf, clientsBehind } from "../serve/client.ts";
import { loadDesigner } from "../serve/designer.ts";
import { logRequest } from "../serve/request-log.ts";
import { serveUntilStopped } from "../serve/stop.ts";
import { readServedFile } from "../served-file.ts";
import { readArguments, UsageError, wholeNumber } from "./arguments.ts";
import { printable } from "./terminal.ts";
import { keptToken } from "./token.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = { darwin: ["open"], win32: ["cmd", "/c", "start", ""] };

export async function serveCommand(args: string[], root: string): Promise<number> {
  const { values, positionals } = readArguments(args, { port: { type: "string" } }, 1);
  const [file] = positionals;
  // The routes run in this process, and read their settings from its environment.
  const env = Object.assign(process.env, await readEnvironment("."), {
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    GANTRY_FILE: file === undefined ? "" : resolve(file),
  });
  const port = wholeNumber(values.port ? "--port" : "PORT", values.port ?? (env.PORT || "3000"), 0, 65535);
  const host = env.GANTRY_HOST || "127.0.0.1";
  if (file !== undefined && !(await canEdit(file, host))) return 1;

  const clientOf = readClientSettings(env);

  const answer = await loadDesigner(root);
  if (!answer) return 1;
  const isOperators = Boolean(env.GANTRY_TOKEN);
  env.GANTRY_TOKEN ||= keptToken();
  const isAttended = process.stdout.isTTY && LOOPBACK.test(host);
  const server = createServer((request, response) => {
    request.headers[CLIENT_HEADER] = clientOf(request);
    if (!isAttended) logRequest(request, response);
    answer(request, response);
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    console.error(`Cannot listen: ${messageOf(error)}. Choose another port with --port, or another GANTRY_HOST.`);
    return 1;
  }
  keepCatalogFresh(root);

  const page = `${originOf(server, host)}/`;
  const address = `${page}#token=${encodeURIComponent(env.GANTRY_TOKEN)}`;
  // An operator's own token stays out of their logs.
  console.log(
    `Gantry is at ${isOperators ? `${page} (to ${file === undefined ? "draft" : "edit"}, add #token= and your GANTRY_TOKEN)` : address}`,
  );
  if (file !== undefined) console.log(printable(`It edits ${file} in place.`));
  if (process.stdout.isTTY && !env.CI) openInBrowser(address);
  await serveUntilStopped(server);
  if (!isAttended) logEntry("info", "stopped");
  // There is nothing to save, and the workers and Next's timers would keep the process.
  process.exit(0);
}

/** A mistake in them stops the start, and not the first request. */
function readClientSettings(env: NodeJS.ProcessEnv): ClientOf {
  try {
    rateLimitIn(env.GANTRY_RATE_LIMIT);
    return clientsBehind(env.GANTRY_PROXIES);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

/** A draft that is not readable as a project can be edited too. */
async function canEdit(file: string, host: string): Promise<boolean> {
  if (!LOOPBACK.test(host)) {
    throw new UsageError(`A file is edited in place only on loopback, and GANTRY_HOST is ${host}.`);
  }
  try {
    await readServedFile(file);
    return true;
  } catch (error) {
    const hint = existsSync(file) ? "" : " `gantry init` starts a project.";
    console.error(printable(`${file} cannot be edited: ${messageOf(error).replace(/\.?$/, ".")}${hint}`));
    return false;
  }
}

function originOf(server: Server, host: string): string {
  // A listening TCP server always has an address of this kind.
  const { port } = server.address() as AddressInfo;
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

function openInBrowser(address: string): void {
  const [command = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  const opener = spawn(command, [...args, address], { stdio: "ignore", detached: true });
  opener.on("error", () => console.log("Open that address in a browser.")).unref();
}
