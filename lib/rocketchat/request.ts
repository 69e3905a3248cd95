import { WorkspaceError } from "./error.ts";
import { type Fields, isFields } from "./fields.ts";
import type { Route } from "./route.ts";
import type { HttpRequest } from "./transport.ts";

export interface Body {
  type: string;
  content: NonNullable<HttpRequest["body"]>;
}

/** Shares `input` out between the path and either the query or a JSON body. `target` is the path with its query. */
export function encodeRequest(route: Route, input: Fields): { target: string; body?: Body } {
  const fields = new Map(Object.entries(input));
  const path = route.path.replace(/\{([^}]+)\}/g, (_, name: string) => {
    const segment = pathSegment(name, fields.get(name));
    fields.delete(name);
    return segment;
  });

  if (route.method === "DELETE" && fields.size === 0) return { target: path };
  if (route.method !== "GET") {
    return { target: path, body: { type: "application/json", content: JSON.stringify(Object.fromEntries(fields)) } };
  }

  const query = new URLSearchParams();
  for (const [name, value] of fields) {
    const isJson = route.json?.includes(name) && typeof value === "object" && value !== null;
    appendQuery(query, name, isJson ? JSON.stringify(value) : value);
  }
  return { target: query.size > 0 ? `${path}?${query}` : path };
}

function pathSegment(name: string, value: unknown): string {
  // No encoding keeps these from being read as another route.
  if (!["string", "number", "boolean"].includes(typeof value) || ["", ".", ".."].includes(String(value))) {
    const given = value === undefined ? "missing" : JSON.stringify(value);
    throw new WorkspaceError(`"${name}" is part of the path, so it needs a name or an id, but it is ${given}.`);
  }
  return encodeURIComponent(String(value));
}

/** In the bracket notation of `qs`, the server's parser. A query has no way to say `null`. */
function appendQuery(query: URLSearchParams, name: string, value: unknown): void {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      appendQuery(query, typeof item === "object" ? `${name}[${index}]` : `${name}[]`, item);
    }
  } else if (isFields(value)) {
    for (const [key, member] of Object.entries(value)) appendQuery(query, `${name}[${key}]`, member);
  } else if (value !== undefined && value !== null) {
    query.append(name, String(value));
  }
}
