import { markHandlers } from "./mark-handlers.ts";
import { memberHandlers } from "./member-handlers.ts";
import { messageHandlers } from "./message-handlers.ts";
import type { Fields, Handlers } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { roleHandlers } from "./role-handlers.ts";
import { roomHandlers } from "./room-handlers.ts";
import { seededStore } from "./seed.ts";
import type { Store } from "./store.ts";
import { subscriptionHandlers } from "./subscription-handlers.ts";
import { userHandlers } from "./user-handlers.ts";

const GROUPS = [
  roomHandlers,
  memberHandlers,
  subscriptionHandlers,
  userHandlers,
  roleHandlers,
  messageHandlers,
  markHandlers,
];

export interface PracticeWorkspace {
  credentials: { baseUrl: string; authToken: string; userId: string };
  store: Store;
  /** Answers from memory, whatever host the URL names. */
  fetch(url: string, init?: RequestInit): Promise<Response>;
  /** Other operations answer 404. */
  models(route: { method: string; path: string }): boolean;
}

export function createPracticeWorkspace(): PracticeWorkspace {
  const store = seededStore();
  const credentials = { baseUrl: "https://practice.invalid", authToken: "practice-token", userId: store.self._id };
  const handlers: Handlers = Object.assign({}, ...GROUPS.map((handlersOf) => handlersOf(store)));

  async function fetch(url: string, init?: RequestInit): Promise<Response> {
    const request = new Request(url, init);
    const { headers, method } = request;
    if (headers.get("x-auth-token") !== credentials.authToken || headers.get("x-user-id") !== credentials.userId) {
      return Response.json({ success: false, status: "error", message: "You are not logged in." }, { status: 401 });
    }
    const [name, ...pathValues] = segmentsOf(new URL(url).pathname);
    const handler = handlers[`${method} ${name}`];
    if (!handler) return new Response("404 Not Found", { status: 404 });
    try {
      return Response.json({ ...handler(await inputOf(request), pathValues), success: true });
    } catch (error) {
      const { message, errorType } = error instanceof Refusal ? error : new Refusal("invalid-params", String(error));
      return Response.json({ success: false, error: message, errorType }, { status: 400 });
    }
  }

  return { credentials, store, fetch, models: ({ method, path }) => `${method} ${segmentsOf(path)[0]}` in handlers };
}

function segmentsOf(path: string): string[] {
  return path.replace("/api/v1/", "").split("/").map(decodeURIComponent);
}

async function inputOf(request: Request): Promise<Fields> {
  if (request.method === "GET") return fieldsOf(new URL(request.url).searchParams);
  const isForm = request.headers.get("content-type")?.startsWith("multipart/");
  return isForm ? Object.fromEntries(await request.formData()) : request.json();
}

/** A list comes as `name[]`, once for each item. */
function fieldsOf(query: URLSearchParams): Fields {
  const field = (key: string): [string, unknown] =>
    key.endsWith("[]") ? [key.slice(0, -2), query.getAll(key)] : [key, query.get(key)];
  return Object.fromEntries([...query.keys()].map(field));
}
