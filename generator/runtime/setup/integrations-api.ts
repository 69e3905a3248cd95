import type { Plan } from "../../../lib/engine/plan.ts";
import type { Send } from "../../../lib/rocketchat/connection.ts";
import { type Fields, isFields } from "../../../lib/rocketchat/fields.ts";
import { readList } from "../../../lib/rocketchat/list.ts";
import type { Route } from "../../../lib/rocketchat/route.ts";

const type = "webhook-outgoing";
const LIST: Route = { method: "GET", path: "/api/v1/integrations.list", effect: "read" };
const CREATE: Route = { method: "POST", path: "/api/v1/integrations.create", effect: "write" };
const UPDATE: Route = { method: "PUT", path: "/api/v1/integrations.update", effect: "write" };
const REMOVE: Route = { method: "POST", path: "/api/v1/integrations.remove", effect: "destructive" };

export interface Integration {
  id: string;
  name: string;
  event: string;
  enabled: boolean;
}

/** Its name marks an integration as this server's. */
export function integrationName(plan: Plan, event: unknown): string {
  return `${plan.name}: ${event} (Gantry)`;
}

export async function findIntegrations(send: Send, plan: Plan): Promise<Integration[]> {
  const response = await readList(send, LIST, { key: "integrations", by: "offset" }, {});
  const all = isFields(response) && Array.isArray(response.integrations) ? response.integrations.filter(isFields) : [];
  return all
    .filter((one) => one.type === type && one.name === integrationName(plan, one.event))
    .map((one) => ({ id: String(one._id), name: String(one.name), event: String(one.event), enabled: !!one.enabled }));
}

export async function saveIntegration(send: Send, fields: Fields, integrationId: string | undefined): Promise<void> {
  await send(integrationId ? UPDATE : CREATE, { type, integrationId, ...fields });
}

export async function removeIntegration(send: Send, integrationId: string): Promise<void> {
  await send(REMOVE, { type, integrationId });
}
