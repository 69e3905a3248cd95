import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SIGNATURE_HEADER, sign, TIMESTAMP_HEADER } from "../generator/runtime/bridge/protocol.ts";
import { against, medians, ms, printHead, printRow, range, type Task } from "./measure.ts";
import { listening } from "./processes.ts";
import { build } from "./server.ts";
import { startTimedWorkspace } from "./workspace.ts";

const SECRET = "bench-secret";

/** Each has its own pre-event, and one step. */
const FILTERS = [
  { event: "IPreMessageSentPrevent", expression: "params.text === 'spam'", work: "comparing" },
  { event: "IPreMessageUpdatedPrevent", expression: "/\\bspam\\b/i.test(params.text)", work: "in QuickJS" },
];

const PROJECT = {
  format: 1,
  name: "filters",
  workflows: FILTERS.map(({ event, expression }, index) => ({
    name: `filter_${index}`,
    description: "Refuses spam.",
    params: { type: "object", required: ["text"], properties: { text: { type: "string" } } },
    triggers: [{ type: "event", event, onError: "allow", params: { text: "{{event.text}}" } }],
    steps: [{ id: "test", type: "transform", expression }],
    output: { prevent: "{{steps.test.result}}", reason: "No spam." },
  })),
};

const BARE_SERVER = `
const server = require("http").createServer((request, response) =>
  request.resume().on("end", () => response.end('{"prevent":true}')));
server.listen(0, "127.0.0.1", () => console.error("http://127.0.0.1:" + server.address().port));`;

/** 100 signed deliveries, one after another, as the App would send them. */
function deliveries(url: string, name: string): Task {
  const sender = { id: "u1", username: "ann", type: "user", name: "Ann Lee", roles: ["user"] };
  const payload = { text: "spam", sender, room: { id: "GENERAL", type: "c", creator: sender }, time: new Date() };
  const timestamp = String(Math.floor(Date.now() / 1000));
  const requests = range(100, (index) => {
    const body = JSON.stringify({ id: String(index), type: "event", name, payload });
    const headers = { [TIMESTAMP_HEADER]: timestamp, [SIGNATURE_HEADER]: sign(SECRET, timestamp, body) };
    return { method: "POST", headers, body };
  });
  return async () => {
    for (const request of requests) {
      const { prevent } = await (await fetch(`${url}/bridge`, request)).json();
      if (!prevent) throw new Error(`${name} let the message through.`);
    }
  };
}

/** Measures how long a generated server holds up a pre-event. */
export async function benchBridge(folder: string): Promise<void> {
  writeFileSync(join(folder, "filters.json"), JSON.stringify(PROJECT));
  const file = await build(join(folder, "filters.json"), join(folder, "filters"));
  const workspace = await startTimedWorkspace();
  const env = { ...workspace.env, NODE_ENV: "production", BRIDGE_SECRET: SECRET, MCP_SERVER_PORT: "0" } as const;
  const children = [
    ["-e", BARE_SERVER],
    [file, "--http"],
  ].map((args) => spawn(process.execPath, args, { env }));
  try {
    const [bare = "", gantry = ""] = await Promise.all(children.map(listening));
    printHead("Work", "Floor", "Gantry");
    for (const { event, work } of FILTERS) {
      const [floor = 0, time = 0] = await medians(41, [deliveries(bare, event), deliveries(gantry, event)]);
      printRow(`100 one-step pre-events, ${work}`, `100 bare \`fetch\`, ${ms(floor)}`, against(floor, time));
    }
  } finally {
    for (const child of children) child.kill();
    workspace.close();
  }
}
