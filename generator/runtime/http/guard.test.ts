import { expect, test } from "vitest";
import { createGuard } from "./guard.ts";

test.each([
  { listens: "127.0.0.1", given: { host: "localhost:3001", origin: "http://localhost:6274" }, want: undefined },
  { listens: "::1", given: { host: "[::1]:3001" }, want: undefined },
  { listens: "127.0.0.1", given: { host: "localhost", authorization: "bearer secret" }, want: undefined },
  { listens: "127.0.0.1", given: { host: "localhost", authorization: "secret" }, want: 401 },
  { listens: "127.0.0.1", given: { host: "localhost.other.example" }, want: 403 },
  { listens: "localhost", given: {}, want: 403 },
  { listens: "127.0.0.1", given: { host: "localhost", origin: "null" }, want: 403 },
  { listens: "0.0.0.0", given: { host: "tools.example" }, want: undefined },
  { listens: "0.0.0.0", given: { host: "other.example", origin: "http://other.example" }, want: 403 },
])("on $listens, $given gets $want", ({ listens, given, want }) => {
  expect(createGuard("secret", listens)({ authorization: "Bearer secret", ...given })?.status).toBe(want);
});
