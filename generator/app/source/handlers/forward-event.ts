import { randomBytes } from "node:crypto";
import type { App } from "@rocket.chat/apps-engine/definition/App";
import type { IHttp, IRead } from "@rocket.chat/apps-engine/definition/accessors";
import type { IMessage } from "@rocket.chat/apps-engine/definition/messages";
import { deliver } from "../bridge/deliver.ts";
import { publicData } from "../helpers/public-data.ts";
import { readConnection } from "../settings/settings.ts";

export interface Occurrence {
  /** An Apps-Engine interface. */
  event: string;
  payload: object;
  /** Some trigger wants messages from the App's own user. */
  includeOwn?: boolean;
}

/** Sends an event to the server. A failure goes to the App's log, since the engine would swallow an error. */
export async function forwardEvent(app: App, read: IRead, http: IHttp, occurrence: Occurrence): Promise<void> {
  const { event, payload, includeOwn } = occurrence;
  // Only a message has a sender.
  const fromApp = (payload as Partial<IMessage>).sender?.appId === app.getID();
  if (fromApp && !includeOwn) return;
  const id = randomBytes(16).toString("hex");
  try {
    const delivery = { id, event, fromApp, payload: { ...publicData(payload), time: new Date().toISOString() } };
    await deliver(http, await readConnection(read), delivery);
  } catch (error) {
    app.getLogger().error(`Could not deliver ${event} (${id}). ${(error as Error).message}`);
  }
}
