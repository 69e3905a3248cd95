import { chooseOperation, isAnyRoom } from "./any-room.ts";
import type { Clock } from "./clock.ts";
import { createConnection, type Send } from "./connection.ts";
import { Directory, type Names } from "./directory.ts";
import { interruptedWrite, WorkspaceError } from "./error.ts";
import type { Fields } from "./fields.ts";
import { refuseBadInput } from "./input.ts";
import type { Intent } from "./intent.ts";
import { readList } from "./list.ts";
import { hasNames, resolveNames } from "./names.ts";
import { ASKING_ROUTES } from "./own-routes.ts";
import { createOrReuse, isReusable } from "./reuse.ts";
import type { Route, Routes } from "./route.ts";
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
  intent?: Intent;
  /** Hears of each request of the call, but for name lookups. */
  onSend?: (route: Route, input: Fields) => void;
}

/** What a stored run brings along. */
export interface Memory {
  names?: Names;
  /** Those that the server had when the run started. */
  routes?: Routes;
}

/** One run's view of the workspace: the engine's port of the same name. */
export interface Workspace {
  call(operation: string, input: Fields, options?: CallOptions): Promise<unknown>;
  self(): Promise<unknown>;
}

export interface Client {
  /** Once `signal` aborts, calls that would send a request or wait reject with its reason. */
  open(signal: AbortSignal, memory?: Memory): Workspace;
}

/** Make one for each workspace and keep it, since its runs share sockets and rate limits. */
export function createClient({ authToken, userId, routes, ...options }: ClientOptions): Client {
  const senderFor = createConnection({ ...options, user: { authToken, userId } });
  return { open: (signal, memory) => openWorkspace(senderFor(signal), memory?.routes ?? routes, memory?.names) };
}

function openWorkspace(plainSend: Send, routes: Routes, names?: Names): Workspace {
  const directory = new Directory(plainSend, names);

  async function call(operation: string, given: Fields, options?: CallOptions): Promise<unknown> {
    const route = Object.hasOwn(routes, operation) ? routes[operation] : ASKING_ROUTES.get(operation);
    const intent = options?.intent;
    const send: Send = (to, fields, body) => {
      options?.onSend?.(to, fields);
      return plainSend(to, fields, body, intent);
    };
    const canRepeat = operation === "chat.sendMessage" || (options?.reuseExisting && isReusable(operation));
    if (intent?.unsettled && !canRepeat) throw interruptedWrite();
    refuseBadInput(operation, route, given);
    const input = hasNames(given) ? await resolveNames(given, directory) : given;
    if (operation === "rooms.uploadFile") return uploadFile(send, input);
    if (isAnyRoom(operation)) {
      const chosen = await chooseOperation(operation, input, routes, directory);
      return call(chosen.operation, chosen.input, options);
    }

    if (!route) throw new WorkspaceError(`This server has no operation "${operation}". Generate it again.`);
    if (route.list) return readList(send, route, route.list, input);
    if (operation === "chat.sendMessage") return sendMessage(send, route, input, intent);
    try {
      if (options?.reuseExisting) return await createOrReuse(send, { operation, route, input }, options.onUnchanged);
      return await send(route, input);
    } finally {
      directory.forgetChangedBy(operation, input);
    }
  }

  return { call, self: () => directory.self() };
}
