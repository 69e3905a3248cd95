import { chooseOperation, isAnyRoom } from "./any-room.ts";
import type { Clock } from "./clock.ts";
import { createConnection, type Send } from "./connection.ts";
import { Directory } from "./directory.ts";
import { WorkspaceError } from "./error.ts";
import type { Fields } from "./fields.ts";
import { refuseBadInput } from "./input.ts";
import { readList } from "./list.ts";
import { hasNames, resolveNames } from "./names.ts";
import { createOrReuse } from "./reuse.ts";
import type { Routes } from "./route.ts";
import { sendMessage } from "./send-message.ts";
import type { Transport } from "./transport.ts";
import { uploadFile } from "./upload.ts";

export interface Credentials {
  baseUrl: string;
  authToken: string;
  userId: string;
}

export interface ClientOptions extends Credentials {
  routes: Routes;
  transport: Transport;
  clock?: Clock;
}

export interface CallOptions {
  reuseExisting?: boolean;
  onUnchanged?: () => void;
}

/** One run's view of the workspace: the engine's port of the same name. */
export interface Workspace {
  call(operation: string, input: Fields, options?: CallOptions): Promise<unknown>;
  self(): Promise<unknown>;
}

export interface Client {
  /** Once `signal` aborts, calls that would send a request or wait reject with its reason. */
  open(signal: AbortSignal): Workspace;
}

/** Make one for each workspace and keep it, since its runs share sockets and rate limits. */
export function createClient({ authToken, userId, routes, ...options }: ClientOptions): Client {
  const senderFor = createConnection({ ...options, user: { authToken, userId } });
  return { open: (signal) => openWorkspace(senderFor(signal), routes) };
}

function openWorkspace(send: Send, routes: Routes): Workspace {
  const directory = new Directory(send);

  async function call(operation: string, given: Fields, options?: CallOptions): Promise<unknown> {
    const route = Object.hasOwn(routes, operation) ? routes[operation] : undefined;
    refuseBadInput(operation, route, given);
    const input = hasNames(given) ? await resolveNames(given, directory) : given;
    if (operation === "rooms.uploadFile") return uploadFile(send, input);
    if (isAnyRoom(operation)) {
      const chosen = await chooseOperation(operation, input, routes, directory);
      return call(chosen.operation, chosen.input, options);
    }

    if (!route) throw new WorkspaceError(`This server has no operation "${operation}". Generate it again.`);
    if (route.list) return readList(send, route, route.list, input);
    if (operation === "chat.sendMessage") return sendMessage(send, route, input);
    try {
      if (options?.reuseExisting) return await createOrReuse(send, { operation, route, input }, options.onUnchanged);
      return await send(route, input);
    } finally {
      directory.forgetChangedBy(operation, input);
    }
  }

  return { call, self: () => directory.self() };
}
