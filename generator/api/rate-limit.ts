import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "./refusal.ts";

/** `gantry serve` names the client here, over whatever the request brought. */
export const CLIENT_HEADER = "x-gantry-client";

export interface RateLimit {
  requests: number;
  seconds: number;
}

/** Reads `GANTRY_RATE_LIMIT`. Nothing for `off`. */
export function rateLimitIn(setting = ""): RateLimit | undefined {
  if (setting === "off") return undefined;
  const [, requests, seconds] = /^([1-9]\d{0,8})\/([1-9]\d{0,4})s$/.exec(setting || "100/10s") ?? [];
  if (requests) return { requests: Number(requests), seconds: Number(seconds) };
  throw new Error(`GANTRY_RATE_LIMIT is "${setting}". Write it as requests/seconds, such as 100/10s, or as off.`);
}

let current: { setting?: string; limiter?: RateLimiterMemory } | undefined;

/** Counts a request to a costly route against its client. */
export async function spend(headers: Headers): Promise<void> {
  const setting = process.env.GANTRY_RATE_LIMIT;
  if (!current || current.setting !== setting) {
    const limit = rateLimitIn(setting);
    current = { setting, limiter: limit && new RateLimiterMemory({ points: limit.requests, duration: limit.seconds }) };
  }
  const { limiter } = current;
  await limiter?.consume(headers.get(CLIENT_HEADER) ?? "").catch((refusal: unknown) => {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const wait = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    const limit = `${limiter.points} requests in ${limiter.duration} s`;
    throw new Refusal(429, "rate-limit", `This server's limit is ${limit}. Try again in ${wait} s.`, wait);
  });
}
