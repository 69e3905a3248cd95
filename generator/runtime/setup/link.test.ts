import { expect, test } from "vitest";
import { serverUrlOf } from "./link.ts";

const REMOTE = "https://chat.example.com";

test.each([
  { env: {}, workspace: "http://localhost:3000", want: "http://127.0.0.1:3001" },
  { env: { MCP_SERVER_HOST: "fd00::7", MCP_SERVER_PORT: "80" }, workspace: REMOTE, want: "http://[fd00::7]:80" },
  { env: { MCP_SERVER_URL: " https://bots.example.com/a/ " }, workspace: REMOTE, want: "https://bots.example.com/a" },
])("$workspace reaches a server with $env at $want", ({ env, workspace, want }) => {
  expect(serverUrlOf(env, workspace)).toBe(want);
});

test.each([{}, { MCP_SERVER_HOST: "0.0.0.0" }])(
  "with %j, a workspace elsewhere is not told a loopback address",
  (env) => {
    expect(() => serverUrlOf(env, REMOTE)).toThrow("Set MCP_SERVER_URL");
  },
);
