import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { messageOf } from "../runtime/log.ts";

export type ClientOf = (request: IncomingMessage) => string;

/**
 * Tells clients apart, for the rate limit.
 * @param proxies `GANTRY_PROXIES`: those whose `X-Forwarded-For` is believed.
 */
export function clientsBehind(proxies = ""): ClientOf {
  try {
    const isProxy = proxyAddress.compile(proxies.split(/[\s,]+/).filter(Boolean));
    return (request) => networkOf(proxyAddress(request, isProxy) ?? "");
  } catch (error) {
    throw new Error(`GANTRY_PROXIES takes addresses and ranges, such as 10.0.0.0/8: ${messageOf(error)}.`);
  }
}

/** One subscriber has a whole /64 of IPv6 addresses. */
function networkOf(text: string): string {
  if (!ipaddr.isValid(text)) return "unknown";
  const address = ipaddr.process(text);
  return address.kind() === "ipv4" ? address.toString() : `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`;
}
