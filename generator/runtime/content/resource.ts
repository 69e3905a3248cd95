import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";
import type { ResourcePlan } from "../../../lib/engine/plan.ts";
import type { Host } from "../host.ts";
import { RESOURCE_RESULT } from "./results.ts";
import { readSource, soleText } from "./source.ts";
import { MOST_URI_LENGTH, matcherOf } from "./uri-template.ts";
import { typedVariables } from "./variables.ts";

export async function readResource(host: Host, uri: string, signal: AbortSignal): Promise<ReadResourceResult> {
  const { resource, args } = find(host.definition.plan.resources ?? [], uri);
  const subject = `The resource ${JSON.stringify(resource.name)}`;
  const value = await readSource(host, resource, { subject, args, result: RESOURCE_RESULT, signal });
  const { mimeType, workflow } = resource;
  const wantsText = workflow !== undefined && mimeType !== undefined && !mimeType.includes("json");
  const text = typeof value === "string" ? value : wantsText ? soleText(value) : undefined;
  const content =
    text === undefined
      ? { mimeType: mimeType ?? "application/json", text: JSON.stringify(value) }
      : { mimeType: mimeType ?? "text/plain", text };
  return { contents: [{ uri, ...content }] };
}

/** A fixed address comes first, then the templates in their order. */
function find(resources: ResourcePlan[], uri: string): { resource: ResourcePlan; args: Record<string, unknown> } {
  const fixed = resources.find((resource) => resource.uri === uri);
  if (fixed) return { resource: fixed, args: {} };
  if (uri.length > MOST_URI_LENGTH) {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `A URI has at most ${MOST_URI_LENGTH} characters.`);
  }
  for (const resource of resources) {
    const values = resource.uriTemplate && matcherOf(resource.uriTemplate)(uri);
    if (values) return { resource, args: typedVariables(values, resource.params) };
  }
  throw new ResourceNotFoundError(uri);
}
