import { statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratch } from "../testing/scratch.ts";
import { keptToken } from "./token.ts";

afterEach(() => vi.unstubAllEnvs());

test("a token is made once, and only its user can read it", () => {
  const folder = scratch();
  vi.stubEnv("XDG_CONFIG_HOME", folder);
  const token = keptToken();
  expect(token).toMatch(/^[\w-]{32}$/);
  expect(keptToken()).toBe(token);
  expect(statSync(join(folder, "gantry/token")).mode & 0o777).toBe(0o600);

  vi.stubEnv("XDG_CONFIG_HOME", scratch());
  expect(keptToken()).not.toBe(token);
});
