/** What the client must know to call one REST operation. The catalog supplies it. */
export interface Route {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** With `{name}` for each path field, such as `/api/v1/rooms.media/{rid}`. */
  path: string;
  /** Only a read is tried again after a lost reply. Some GETs write. */
  effect: "read" | "write" | "destructive";
  /** Query fields that the server reads as JSON text, such as `sort`. */
  json?: string[];
  /** For an operation that answers a page at a time: the response's member that holds the items, and how to go on. */
  list?: { key: string; by: "offset" | "time" };
  /** The sets of fields that it takes, of which an input must fit one: all that is `required`, and nothing `barred`. */
  forms?: { required: string[]; barred?: string[] }[];
  /** Query and id fields that take no list and no object. */
  scalars?: string[];
  /** What the user needs. An inner list holds alternatives, of which one is enough. */
  permissions?: (string | string[])[];
}

/** By operation name. `anyRoom.<verb>` and `rooms.uploadFile` have no entry: the operations behind them do. */
export type Routes = Record<string, Route>;
