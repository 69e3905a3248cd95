import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { environmentOf } from "../../../lib/engine/environment.ts";
import type { PromptPlan, ResourcePlan } from "../../../lib/engine/plan.ts";
import type { Workspace } from "../../../lib/engine/ports.ts";
import { createRenderer } from "../../../lib/engine/render.ts";
import { conform } from "../../../lib/engine/schema.ts";
import { callHandler } from "../../../lib/engine/steps/handler.ts";
import type { Host } from "../host.ts";
import { messageOf } from "../log.ts";

export interface Reading {
  /** Such as `The prompt "recap"`. */
  subject: string;
  args: Record<string, unknown>;
  /** What a handler may return. */
  result: Schema;
  signal: AbortSignal;
}

/** The filled-in text, the workflow's output or the handler's result. */
export async function readSource(host: Host, owner: ResourcePlan | PromptPlan, reading: Reading): Promise<unknown> {
  let code = ProtocolErrorCode.InvalidParams;
  try {
    const params = conform(owner.params, reading.args);
    code = ProtocolErrorCode.InternalError;
    return await produce(host, owner, params, reading);
  } catch (error) {
    throw new ProtocolError(code, `${reading.subject} cannot be read. ${messageOf(error)}`);
  }
}

async function produce(
  host: Host,
  owner: ResourcePlan | PromptPlan,
  params: unknown,
  { result, signal }: Reading,
): Promise<unknown> {
  const runner = await host.runner();
  if (owner.workflow !== undefined) {
    const { status, output = {}, errors = [] } = await runner.run(owner.workflow, params, signal);
    if (status === "ok" || status === "partial") return output;
    const faults = errors.map(({ step, message }) => (step ? `${step}: ${message}` : message));
    throw new Error(faults.join(" ") || `Its workflow ended as ${status}.`);
  }

  const { plan } = host.definition;
  const { ports } = runner;
  let opened: Workspace | undefined;
  const run = { plan, ports, signal, workspace: () => (opened ??= ports.openWorkspace(signal)) };
  if (owner.handler !== undefined) return callHandler({ name: owner.handler, outputSchema: result }, params, run);
  const scope = { params, env: environmentOf(plan, ports, "public") };
  return createRenderer(run, owner, scope, signal).text(owner.text ?? "", "text");
}

/** A workflow's output is always an object. Where text is wanted, one that holds nothing but one text gives that. */
export function soleText(output: unknown): string | undefined {
  const [only, ...more] = Object.values(output ?? {});
  return typeof only === "string" && more.length === 0 ? only : undefined;
}
