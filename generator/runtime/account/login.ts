import { normalBaseUrl } from "../../../lib/rocketchat/base-url.ts";
import { WorkspaceError } from "../../../lib/rocketchat/error.ts";
import { type Fields, isFields } from "../../../lib/rocketchat/fields.ts";
import { OWN_ROUTES } from "../../../lib/rocketchat/own-routes.ts";
import type { Environment } from "../definition.ts";
import { credentialsFile, credentialsIn, type Stored, store } from "./credentials.ts";
import { senderFor, whoAmI } from "./session.ts";
import type { Terminal } from "./terminal.ts";

type Proof = Omit<Stored, "baseUrl">;

/** Asks for a workspace and a way in, and stores them only once they have worked. */
export async function login(root: string, env: Environment, terminal: Terminal): Promise<void> {
  const preset = credentialsIn(env);
  const baseUrl = await askForWorkspace(terminal, preset.baseUrl);
  terminal.say("A personal access token suits a server best: a password's session expires, by default after 90 days.");
  const token = (await terminal.ask("Personal access token (Enter to use a password)", { secret: true })).trim();

  try {
    const proof: Proof = token
      ? { authToken: token, userId: await askForText(terminal, "User id") }
      : await openSession(baseUrl, terminal);
    const { username } = await whoAmI(senderFor(baseUrl, proof));
    store(root, { baseUrl, ...proof });
    terminal.say(`Logged in to ${baseUrl} as ${username}. Only you can read ${credentialsFile(root)}.`);
  } catch (error) {
    if (!(error instanceof WorkspaceError)) throw error;
    const what = token ? "token and user id" : "username, password or code";
    throw new Error(`${error.status === 401 ? `${baseUrl} refused that ${what}.` : error.message} Nothing was stored.`);
  }

  if (preset.authToken) terminal.say("ROCKETCHAT_AUTH_TOKEN is set and comes first. Remove it to use this login.");
  else if (preset.baseUrl && normalBaseUrl(preset.baseUrl) !== baseUrl) {
    terminal.say("ROCKETCHAT_BASE_URL names another workspace. Remove or change it to use this login.");
  }
}

async function askForWorkspace(terminal: Terminal, preset: string | undefined): Promise<string> {
  const hint = preset ? `Enter for ${normalBaseUrl(preset)}` : "such as https://chat.example.com";
  const address = (await terminal.ask(`Workspace (${hint})`)).trim() || preset || "";
  return normalBaseUrl(address.includes("://") ? address : `https://${address}`);
}

async function askForText(terminal: Terminal, what: string, options?: { secret: boolean }): Promise<string> {
  const text = (await terminal.ask(what, options)).trim();
  if (!text) throw new Error(`${what} was left empty. Nothing was stored.`);
  return text;
}

async function openSession(baseUrl: string, terminal: Terminal): Promise<Proof> {
  const user = await askForText(terminal, "Username or email");
  const password = await terminal.ask("Password", { secret: true });
  const send = senderFor(baseUrl);
  const logIn = (more?: Fields): Promise<unknown> => send(OWN_ROUTES.login, { user, password, ...more });

  const response = await logIn().catch(async (error) => {
    if (!(error instanceof WorkspaceError) || error.errorType !== "totp-required") throw error;
    return logIn({
      code: await askForText(terminal, "Two-factor code, from your app or your email", { secret: true }),
    });
  });
  const { authToken, userId }: Fields = isFields(response) && isFields(response.data) ? response.data : {};
  if (typeof authToken === "string" && typeof userId === "string") return { authToken, userId, isSession: true };
  throw new WorkspaceError("The workspace's reply holds no token.");
}
