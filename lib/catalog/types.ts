import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Route } from "../rocketchat/route.ts";

export type Effect = Route["effect"];

/** What is known of every operation without loading its schemas. */
export interface OperationSummary {
  /** The short name: `chat.postMessage`, `POST livechat/department`, `anyRoom.invite`. */
  name: string;
  domain: string;
  summary: string;
  effect: Effect;
  /** Such as `POST /api/v1/chat.postMessage`. `anyRoom.<verb>` and `rooms.uploadFile` have several. */
  routes: string[];
  /** Its id in the OpenAPI file that an update took it from. */
  id?: string;
}

/** Schemas are JSON Schema 2020-12 and stand alone: a `$ref` is `#/$defs/Name`, in the schema's own `$defs`. */
export interface Operation extends OperationSummary {
  /**
   * What `inputMapping` may hold: path, query and body fields as one object. Where fields exclude each other, the
   * root has `anyOf`, with one whole object schema for each valid form.
   */
  request: Schema;
  response: Schema;
  /** Fields that the server accepts and then ignores, such as `query`. They are not in `request`. */
  ignored?: string[];
  /** Its body is multipart or a list, and a workflow sends only objects. */
  unsendable?: boolean;
}

/** An operation as `data/schemas/<domain>.json` holds it. Its `$ref`s name entries of `data/definitions.json`. */
export interface StoredOperation extends Pick<Operation, "request" | "response" | "ignored" | "unsendable"> {
  /** A real operation has a route. `anyRoom.<verb>` and `rooms.uploadFile` name the operations behind them. */
  route?: Route;
  behind?: string[];
}

/** What `gantry catalog update` layers on the built-in catalog. */
export interface CatalogUpdate {
  /** The operations that the built-in catalog lacks. Their schemas have no `$ref`. */
  operations: { summary: OperationSummary; stored: StoredOperation }[];
  /** By operation name, for built-in operations too. */
  descriptions: [name: string, text: string][];
}

/** How often workflows need an operation. It weighs a search's hits. */
export type Usage = "common" | "ordinary" | "rare";

export interface EventSummary {
  /** The Apps-Engine interface, such as `IPostUserCreated`. */
  name: string;
  summary: string;
  kind: "post" | "prevent" | "extend" | "modify" | "email" | "uikit";
  /** The methods that the engine really calls. */
  methods: string[];
}

export interface AppEvent extends EventSummary {
  /** The `event` of a trigger, `time` included. It stands alone, as an operation's schemas do. */
  payload: Schema;
}

export interface SearchResult {
  operations: Pick<OperationSummary, "name" | "summary" | "routes">[];
  events: Pick<EventSummary, "name" | "summary">[];
}
