import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OldHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CreateMessageRequestSchema, ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished } from "vitest";
import { AUTHORIZATION, launchHttp } from "./processes.ts";

export const WAYS = [2025, 2026].flatMap((era) => ["stdio", "http"].map((over) => ({ era, over })));

const ERAS = {
  2025: {
    Client: OldClient,
    Stdio: OldStdio,
    Http: OldHttp,
    sampling: CreateMessageRequestSchema,
    form: ElicitRequestSchema,
  },
  2026: {
    Client,
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
    sampling: "sampling/createMessage",
    form: "elicitation/create",
    options: { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  },
};

export const reply = (text, more) => ({
  role: "assistant",
  model: "scripted",
  content: { type: "text", text },
  ...more,
});

/** A real client on a server of its own. It declares sampling and forms only when given `sample` and `elicit`. */
export async function connect(file, { era, over, env, sample, elicit }) {
  const { Client, Stdio, Http, sampling, form, options } = ERAS[era];
  const capabilities = { ...(sample && { sampling: {} }), ...(elicit && { elicitation: {} }) };
  const client = new Client({ name: "test", version: "1" }, { capabilities, ...options });
  if (sample) client.setRequestHandler(sampling, ({ params }) => sample(params));
  if (elicit) client.setRequestHandler(form, ({ params }) => elicit(params));
  const server = over === "http" ? await launchHttp(file, env) : undefined;
  await client.connect(
    server
      ? new Http(new URL("/mcp", server.url), { requestInit: { headers: AUTHORIZATION } })
      : new Stdio({ command: process.execPath, args: [file], env }),
  );
  onTestFinished(() => client.close());

  const callTool = (params, more) =>
    era === 2025 ? client.callTool(params, undefined, more) : client.callTool(params, more);
  async function call(name, args = {}, more = {}) {
    const { content, isError = false } = await callTool({ name, arguments: args }, more);
    const result = JSON.parse(content[0].text);
    expect(isError).toBe(result.status === "failed");
    return result;
  }
  const names = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, server, callTool, call, names };
}
