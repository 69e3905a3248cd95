import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../measure.ts";
import { build } from "../server.ts";

export const COUNTERS = 50;

/** Its id is the client's, so a lost reply can be settled. */
const send = (msg: string): object => ({
  id: "send",
  type: "api_call",
  operationId: "chat.sendMessage",
  inputMapping: { message: { rid: "GENERAL", msg } },
  continueOnError: true,
});

/** It holds a counter's turn over a request, writes, leaves the server for a wait, and writes again. */
const JOB = {
  name: "job",
  description: "Counts and posts.",
  params: { type: "object", required: ["n"], properties: { n: { type: "number" } } },
  triggers: [{ type: "webhook", path: "job", params: { n: "{{event.body.n}}" } }],
  state: {
    name: "counters",
    key: `{{params.n % ${COUNTERS}}}`,
    default: 0,
    update: "{{state + (steps.look.result.user.active ? 1 : 0)}}",
  },
  steps: [
    { id: "look", type: "api_call", operationId: "users.info", inputMapping: { username: "ann" } },
    { ...send("send {{params.n}}"), dependsOn: ["look"] },
    { id: "pause", type: "wait", duration: "2s", dependsOn: ["send"] },
    {
      id: "post",
      type: "api_call",
      operationId: "chat.postMessage",
      inputMapping: { channel: "#general", text: "post {{params.n}}" },
      dependsOn: ["pause"],
      continueOnError: true,
    },
  ],
  output: { count: "{{state}}" },
};

/** A time falls on every second. One schedule would rightly merge those that it missed in an outage, so there are 60. */
export const TICKS = range(60, (second) => ({
  name: `tick_${second}`,
  description: "Posts the time.",
  params: { type: "object", required: ["n"], properties: { n: { type: "string" } } },
  triggers: [{ type: "schedule", cron: `${second} * * * * *`, timeZone: "UTC", params: { n: "{{event.time}}" } }],
  steps: [send("send {{params.n}}")],
}));

export const PROJECT = { format: 1, name: "faults", postgres: true, workflows: [JOB, ...TICKS] };

/** Generates and builds it, and gives the bundle's path. */
export function buildServer(folder: string): Promise<string> {
  writeFileSync(join(folder, "faults.json"), JSON.stringify(PROJECT));
  return build(join(folder, "faults.json"), join(folder, "faults"));
}
