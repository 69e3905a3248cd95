import { requestOf, type Shape, shapeOf } from "../../lib/catalog/shapes/shape.ts";
import type { OperationSummary, StoredOperation } from "../../lib/catalog/types.ts";
import type { Route } from "../../lib/rocketchat/route.ts";
import { sharedShape, siblingsByVerb } from "./any-room.ts";
import type { Endpoints } from "./read-endpoints.ts";
import { type Row, rowFor } from "./read-table.ts";

export interface Entry {
  summary: OperationSummary;
  stored: StoredOperation;
  /** Absent for an operation that the table does not describe yet. */
  row?: Row;
}

type Address = Pick<Route, "method" | "path">;

const UPLOAD_STEPS = ["rooms.media/{rid}", "rooms.mediaConfirm/{rid}/{fileId}"];

/** Joins the endpoints and our table into the catalog's operations, real and virtual, in order of name. */
export function assemble({ byRoute, uploadFile, definitions }: Endpoints, table: Map<string, Row>): Entry[] {
  const endpoints = [...byRoute].map(([route, endpoint]) => ({ ...addressOf(route), endpoint }));
  const addresses = new Map<string, Address>();
  const shapes = new Map<string, Shape>();
  for (const { method, path, endpoint } of endpoints) {
    const bare = path.replace(/^(\/api(\/v1)?)?\//, "");
    const name = endpoints.some((other) => other.path === path && other.method !== method) ? `${method} ${bare}` : bare;
    addresses.set(name, { method, path });
    shapes.set(name, shapeOf(method, path, endpoint, definitions));
  }

  function entryOf(name: string, shape: Shape, behind?: string[]): Entry {
    const row = rowFor(table, name);
    const called = (behind ?? [name]).flatMap((real) => addresses.get(real) ?? []);
    const effect = row?.effect ?? (called.every(({ method }) => method === "GET") ? "read" : "destructive");
    const routes = called.map(({ method, path }) => `${method} ${path}`);
    const address = addresses.get(name);
    const stored = {
      route: address && { ...address, effect, json: shape.json, list: shape.list, permissions: row?.permissions },
      behind,
      ignored: shape.ignored.length > 0 ? shape.ignored : undefined,
      unsendable: row?.usage === "unsendable" || undefined,
      request: requestOf(shape.forms),
      response: shape.response,
    };
    return {
      summary: { name, domain: row?.domain ?? "other", summary: row?.summary ?? "", effect, routes },
      stored,
      row,
    };
  }

  return [
    ...[...shapes].map(([name, shape]) => entryOf(name, shape)),
    ...[...siblingsByVerb(shapes)].map(([verb, names]) =>
      entryOf(`anyRoom.${verb}`, sharedShape(names.flatMap((name) => shapes.get(name) ?? [])), names),
    ),
    entryOf("rooms.uploadFile", shapeOf("POST", "", uploadFile, definitions), UPLOAD_STEPS),
  ].sort((a, b) => (a.summary.name < b.summary.name ? -1 : 1));
}

/** `POST /v1/rooms.media/:rid` is served at `/api/v1/rooms.media/{rid}`. Only webhooks lie outside `/api`. */
function addressOf(route: string): Address {
  const [method, written = ""] = route.split(" ");
  const path = written.replace(/:(\w+)/g, "{$1}").replace(/\/$/, "");
  // The package's keys are the four methods.
  return { method: method as Route["method"], path: path.startsWith("/hooks/") ? path : `/api${path}` };
}
