import {
  type CallToolResult,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Host } from "../host.ts";
import type { Caller, ToolCall } from "../runs/caller.ts";
import type { Outcome } from "../runs/outcome.ts";
import { type ToolResult, toolResultOf } from "../runs/result.ts";
import { TokenError } from "../runs/rounds.ts";
import { reportProgress } from "./progress.ts";
import { answersOf, directPorts, inputRequiredOf } from "./questions.ts";
import type { Client } from "./server.ts";

export async function callTool(
  host: Host,
  call: ToolCall,
  client: Client,
  context: ServerContext,
): Promise<CallToolResult | InputRequiredResult> {
  if (!host.toolbox.has(call.name)) {
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `No tool is named ${JSON.stringify(call.name)}. tools/list names them all.`,
    );
  }
  const runner = await host.runner();
  const { mcpReq, http } = context;
  const progress = reportProgress(mcpReq);
  const caller: Caller = {
    // A session outlives its connections, but nothing could carry the result once this one has closed.
    signal: client.era === "legacy" && http?.req ? AbortSignal.any([mcpReq.signal, http.req.signal]) : mcpReq.signal,
    onStep: progress?.onStep,
    ...(client.era === "modern" ? { retries: client } : directPorts(mcpReq, client)),
  };
  const token = client.era === "modern" ? mcpReq.requestState<string>() : undefined;
  const responses = mcpReq.inputResponses ?? {};
  try {
    if (token === undefined) return resultOf(await runner.call(call, caller));
    return resultOf(
      await runner.retry(call, { token, responses, read: (asked) => answersOf(asked, responses) }, caller),
    );
  } catch (error) {
    if (!(error instanceof TokenError)) throw error;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Invalid requestState. ${error.message}`);
  } finally {
    progress?.stop();
  }
}

function resultOf(outcome: Outcome): CallToolResult | InputRequiredResult {
  if (outcome.result.status === "needs_input" && outcome.result.for === "client")
    return inputRequiredOf(outcome.result);
  const { json, blocks } = liftImages(toolResultOf(outcome));
  return {
    content: [{ type: "text", text: JSON.stringify(json) }, ...blocks],
    ...(outcome.workflow?.outputSchema && { structuredContent: { ...json } }),
    ...(json.status === "failed" && { isError: true }),
  };
}

/** An agent sees an image only as a block of its own. In the JSON it would be thousands of meaningless tokens. */
function liftImages(result: ToolResult): { json: ToolResult; blocks: CallToolResult["content"] } {
  if (result.status !== "needs_input") return { json: result, blocks: [] };
  return {
    json: { ...result, requests: result.requests.map(({ images, ...request }) => request) },
    blocks: result.requests.flatMap(({ id, images }) =>
      images ? [{ type: "text" as const, text: `Images for request ${JSON.stringify(id)}:` }, ...images] : [],
    ),
  };
}
