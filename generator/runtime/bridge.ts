import type { Send } from "../../lib/rocketchat/connection.ts";
import { findCredentials } from "./account/credentials.ts";
import { senderFor } from "./account/session.ts";
import { answerCommand } from "./bridge/command.ts";
import { createEvents } from "./bridge/events.ts";
import { listenersOf } from "./bridge/listeners.ts";
import type { Delivery } from "./bridge/protocol.ts";
import { NO_SECRET, readDelivery, refuse } from "./bridge/request.ts";
import { relayWebhook } from "./bridge/webhook.ts";
import type { Host } from "./host.ts";
import type { OpenReply, OpenRequest, OpenRoutes } from "./http/open-route.ts";
import { integrationRoutes } from "./integrations/routes.ts";

/** Where the workspace reaches this server: `/bridge` for the App, and a path for each outgoing integration. */
export async function bridgeRoutes(host: Host): Promise<OpenRoutes> {
  const { definition, env } = host;
  const { plan, root } = definition;
  const durable = await host.durable();
  // A login can change the credentials while the server runs.
  const send: Send = (...request) => {
    const credentials = findCredentials(root, env);
    return senderFor(credentials.baseUrl, credentials)(...request);
  };
  const events = createEvents(plan, durable, () => ownId(host));
  const commands = listenersOf(plan, "command", ({ command }) => command);

  async function take(delivery: Delivery): Promise<OpenReply> {
    const { type, name } = delivery;
    if (type === "event" && events.listeners.has(name)) return events.take(delivery, "app");
    const listeners = type === "command" && commands.get(name);
    if (listeners) return { status: 200, body: await answerCommand(durable, listeners, delivery, send) };
    const hook = type === "webhook" && durable.hooks[`/hooks/${name}`];
    if (hook) return { status: 200, body: await relayWebhook(hook, delivery) };
    return refuse(422, `No workflow here has a trigger for ${name}. Deploy the App that was built with this server.`);
  }

  async function answer(request: OpenRequest): Promise<OpenReply> {
    const delivery = env.BRIDGE_SECRET ? await readDelivery(request, env.BRIDGE_SECRET) : NO_SECRET;
    return "status" in delivery ? delivery : take(delivery);
  }

  return { "/bridge": { methods: ["POST"], answer }, ...integrationRoutes(events, send, env.BRIDGE_SECRET) };
}

/** A server without credentials posts nothing, so no message is its own. */
function ownId({ definition, env }: Host): string | undefined {
  try {
    return findCredentials(definition.root, env).userId;
  } catch {
    return undefined;
  }
}
