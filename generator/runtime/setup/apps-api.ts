import type { Send } from "../../../lib/rocketchat/connection.ts";
import { isRefusal } from "../../../lib/rocketchat/error.ts";
import { type Fields, isFields } from "../../../lib/rocketchat/fields.ts";
import type { Route } from "../../../lib/rocketchat/route.ts";
import { bodyOf } from "../../../lib/rocketchat/upload.ts";
import type { AppManifest } from "./app-package.ts";

export interface InstalledApp {
  name: string;
  version: string;
  status: string;
}

const read = (path: string): Route => ({ method: "GET", path: `/api/apps${path}`, effect: "read" });
const write = (path: string): Route => ({ method: "POST", path: `/api/apps${path}`, effect: "write" });

export const isEnabled = ({ status }: InstalledApp): boolean => status.endsWith("_enabled");

export async function findApp(send: Send, id: string): Promise<InstalledApp | undefined> {
  try {
    const { name, version, status } = memberOf(await send(read("/{id}"), { id }), "app");
    return { name: String(name), version: String(version), status: String(status) };
  } catch (error) {
    if (isRefusal(error) && error.status === 404) return undefined;
    throw error;
  }
}

export async function uploadApp(send: Send, app: AppManifest, zip: BlobPart, isUpdate: boolean): Promise<void> {
  const form = new FormData();
  form.set("permissions", JSON.stringify(app.permissions));
  form.set("app", new Blob([zip], { type: "application/zip" }), `${app.nameSlug}.zip`);
  await send(write(isUpdate ? "/{id}" : ""), { id: app.id }, await bodyOf(form));
}

/** By id, each as a whole object. */
export async function readSettings(send: Send, id: string): Promise<Record<string, Fields>> {
  const settings = memberOf(await send(read("/{id}/settings"), { id }), "settings");
  return Object.fromEntries(Object.keys(settings).map((key) => [key, memberOf(settings, key)]));
}

/** Rocket.Chat stores each object that it is sent in the place of the old one. */
export async function writeSettings(send: Send, id: string, values: Record<string, string>): Promise<void> {
  const present = await readSettings(send, id);
  const settings = Object.entries(values).map(([key, value]) => ({ ...present[key], id: key, value }));
  await send(write("/{id}/settings"), { id, settings });
}

export async function enableApp(send: Send, id: string): Promise<void> {
  await send(write("/{id}/status"), { id, status: "manually_enabled" });
}

function memberOf(owner: unknown, key: string): Fields {
  const member = isFields(owner) ? owner[key] : undefined;
  return isFields(member) ? member : {};
}
