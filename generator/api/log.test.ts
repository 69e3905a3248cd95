import { expect, test, vi } from "vitest";
import { guarded } from "./guard.ts";

test("a fault is logged by its place, and its message goes nowhere", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const route = guarded(function failing() {
    throw new TypeError("private\n    at private");
  });
  const reply = await route(new Request("http://localhost/"));
  const [[line]] = log.mock.calls;
  expect(reply.status).toBe(500);
  expect(JSON.parse(line)).toMatchObject({ level: "error", event: "fault", error: "TypeError" });
  expect(JSON.parse(line).stack[0]).toContain("failing");
  expect(line + (await reply.text())).not.toContain("private");
});
