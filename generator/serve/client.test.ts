import { expect, test } from "vitest";
import { clientsBehind } from "./client.ts";

test.each([
  { proxies: "", from: "192.0.2.1", forwarded: "198.51.100.1", want: "192.0.2.1" },
  { proxies: "", from: "::ffff:192.0.2.1", want: "192.0.2.1" },
  { proxies: "", from: "2001:db8:1:2:3:4:5:6", want: "2001:db8:1:2::/64" },
  { proxies: "loopback", from: "127.0.0.1", forwarded: "198.51.100.1, 192.0.2.7", want: "192.0.2.7" },
  { proxies: "loopback, 192.0.2.0/24", from: "::1", forwarded: "198.51.100.1, 192.0.2.7", want: "198.51.100.1" },
  { proxies: "loopback", from: "192.0.2.1", forwarded: "198.51.100.1", want: "192.0.2.1" },
  { proxies: "loopback", from: "127.0.0.1", forwarded: "some text", want: "unknown" },
])("behind '$proxies', $from for $forwarded is $want", ({ proxies, from, forwarded, want }) => {
  const request = { headers: { "x-forwarded-for": forwarded }, socket: { remoteAddress: from } };
  expect(clientsBehind(proxies)(request)).toBe(want);
});

test("a proxy's name is refused", () => {
  expect(() => clientsBehind("nginx")).toThrow(/GANTRY_PROXIES.*nginx/);
});
