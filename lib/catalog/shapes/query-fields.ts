import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { withoutNull } from "./schema-tools.ts";

/** The validators see a query as text. These hold "true" or "false", though they are declared as any string. */
const BOOLEANS = new Set([
  ...["inclusive", "unreads", "showThreadMessages", "pinned", "ignore", "includeUserRooms", "canUserDelete"],
  ...["includeAllPublicChannels", "includeAllPrivateGroups", "isAdminUser", "refresh", "fullReport", "answered"],
  ...["onlyMyDepartments", "enabled", "showArchived", "includeAgents", "enabledDepartmentsOnly"],
  ...["includeOfflineAgents", "closedChatsOnly", "servedChatsOnly", "open", "onhold", "queued"],
]);

export const PAGE_FIELDS: Record<string, Schema> = {
  count: {
    anyOf: [
      { type: "integer", minimum: 1 },
      { type: "string", enum: ["all"] },
    ],
  },
  offset: { type: "integer", minimum: 0 },
};

/** Whether the server parses this query field as JSON text. */
export function isJsonField(path: string, field: string): boolean {
  if (field === "selector") return path.includes("autocomplete");
  return (
    field === "sort" || (path.endsWith("/livechat/rooms") && ["createdAt", "closedAt", "customFields"].includes(field))
  );
}

/** A query field as a workflow writes it. The client turns that into text. */
export function naturalType(path: string, field: string, schema: Schema): Schema {
  if (isJsonField(path, field)) return { anyOf: [jsonObject(field, schema), { type: "string" }] };
  if (BOOLEANS.has(field) || schema.enum?.includes("true")) return { type: "boolean" };
  // To the server a count of 0 means no limit.
  if (field === "count" || field === "offset") return { type: "integer", minimum: field === "count" ? 1 : 0 };
  // A query cannot carry null.
  return withoutNull(schema);
}

function jsonObject(field: string, schema: Schema): Schema {
  if (field === "sort") return { type: "object", additionalProperties: { type: "integer", enum: [1, -1] } };
  return schema.type === "object" ? schema : { type: "object" };
}
