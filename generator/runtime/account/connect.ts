import { type Client, createClient } from "../../../lib/rocketchat/client.ts";
import { nodeTransport } from "../../../lib/rocketchat/node-transport.ts";
import type { Routes } from "../../../lib/rocketchat/route.ts";
import type { Environment, OpenWorkspace } from "../definition.ts";
import { findCredentials } from "./credentials.ts";

/** Each run looks for the credentials anew, so a login or a logout counts without a restart. */
export function connector(routes: Routes): (root: string, env: Environment) => OpenWorkspace {
  return (root, env) => {
    const transport = nodeTransport();
    let current: { identity: string; client: Client } | undefined;
    return (signal, memory) => {
      const { baseUrl, authToken, userId } = findCredentials(root, env);
      const identity = [baseUrl, authToken, userId].join("\n");
      if (current?.identity !== identity) {
        current = { identity, client: createClient({ baseUrl, authToken, userId, routes, transport }) };
      }
      return current.client.open(signal, memory);
    };
  };
}
