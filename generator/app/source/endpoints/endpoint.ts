import type { App } from "@rocket.chat/apps-engine/definition/App";
import type { IConfigurationExtend, IHttp, IModify, IRead } from "@rocket.chat/apps-engine/definition/accessors";
import {
  ApiSecurity,
  ApiVisibility,
  type IApiEndpoint,
  type IApiEndpointInfo,
  type IApiRequest,
  type IApiResponse,
} from "@rocket.chat/apps-engine/definition/api";
import type { Relayed } from "../../../runtime/bridge/protocol.ts";
import { ask, newDelivery } from "../bridge/send.ts";
import { logFailure } from "../helpers/context.ts";

export interface EndpointOffer {
  path: string;
  methods: ("get" | "post" | "put" | "patch" | "delete")[];
}

const TIMEOUT_MS = 10_000;
/** The sender's login to the workspace, if it has one. */
const WITHHELD = ["cookie", "x-auth-token", "x-user-id"];

/**
 * Only the server knows `WEBHOOK_SECRET`, so it judges each request. One that it has not judged cannot wait in the
 * outbox, which anyone could then fill: the sender is told to try again.
 */
async function relay(
  this: { app: App; path: string },
  { method, headers, query, content }: IApiRequest,
  _endpoint: IApiEndpointInfo,
  read: IRead,
  _modify: IModify,
  http: IHttp,
): Promise<IApiResponse> {
  const context = { app: this.app, read, http };
  const passed = { ...headers };
  for (const name of WITHHELD) delete passed[name];
  const request = { method: method.toUpperCase(), headers: passed, query, body: content };
  try {
    return await ask<Relayed>(context, newDelivery("webhook", this.path, request), TIMEOUT_MS);
  } catch (error) {
    logFailure(context, `The webhook ${this.path} got no answer.`, error);
    return { status: 503, content: { error: "The server behind this webhook gave no answer. Try again later." } };
  }
}

export function provideEndpoint(app: App, configuration: IConfigurationExtend, offer: EndpointOffer): Promise<void> {
  const endpoint: IApiEndpoint & { app: App } = { app, path: offer.path };
  for (const method of offer.methods) endpoint[method] = relay;
  const access = { visibility: ApiVisibility.PUBLIC, security: ApiSecurity.UNSECURE };
  return configuration.api.provideApi({ ...access, endpoints: [endpoint] });
}
