import { afterEach, expect, test, vi } from "vitest";
import { guarded } from "./guard.ts";

afterEach(() => vi.unstubAllEnvs());

async function statusOf(headers: Record<string, string>, env: Record<string, string> = {}, token = false) {
  const all = { GANTRY_HOST: "", GANTRY_ORIGIN: "", GANTRY_TOKEN: "", ...env };
  for (const [name, value] of Object.entries(all)) vi.stubEnv(name, value);
  const request = new Request("http://localhost/", { headers: { host: "127.0.0.1:3000", ...headers } });
  return (await guarded(() => new Response(), { token })(request)).status;
}

const named = { origin: "http://gantry.example:3000", host: "gantry.example:3000" };

test.each<{ name: string; headers: Record<string, string>; env?: Record<string, string>; want: number }>([
  { name: "no Origin", headers: {}, want: 200 },
  { name: "its own", headers: { origin: "http://127.0.0.1:3000" }, want: 200 },
  { name: "its own by name", headers: { origin: "http://localhost:3000", host: "localhost:3000" }, want: 200 },
  { name: "its own on IPv6", headers: { origin: "http://[::1]:3000", host: "[::1]:3000" }, want: 200 },
  { name: "another site", headers: { origin: "https://elsewhere.example" }, want: 403 },
  { name: "another port", headers: { origin: "http://127.0.0.1:3001" }, want: 403 },
  { name: "an opaque origin", headers: { origin: "null" }, want: 403 },
  { name: "a name rebound to loopback", headers: named, want: 403 },
  { name: "the same with GANTRY_HOST set", headers: named, env: { GANTRY_HOST: "::1" }, want: 403 },
  {
    name: "a name like loopback's",
    headers: { origin: "http://127.0.0.1.example", host: "127.0.0.1.example" },
    want: 403,
  },
  { name: "its own name on a network", headers: named, env: { GANTRY_HOST: "0.0.0.0" }, want: 200 },
  {
    name: "GANTRY_ORIGIN",
    headers: { origin: "https://a.example" },
    env: { GANTRY_ORIGIN: "https://a.example/" },
    want: 200,
  },
  {
    name: "its other scheme",
    headers: { origin: "http://a.example" },
    env: { GANTRY_ORIGIN: "https://a.example" },
    want: 403,
  },
])("$name gets $want", async ({ headers, env, want }) => expect(await statusOf(headers, env)).toBe(want));

test.each([
  { set: "secret", sent: "Bearer secret", want: 200 },
  { set: "secret", sent: "Bearer secre", want: 401 },
  { set: "secret", sent: "", want: 401 },
  { set: "", sent: "Bearer ", want: 401 },
])("with GANTRY_TOKEN $set, $sent gets $want", async ({ set, sent, want }) => {
  expect(await statusOf({ authorization: sent }, { GANTRY_TOKEN: set }, true)).toBe(want);
});
