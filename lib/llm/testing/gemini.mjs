#!/usr/bin/env node
// Stands in for gemini-cli 0.72 in `--acp` mode. `--model` picks its behaviour; by default it replies with all it saw.
import { readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const flag = (name) => process.argv.find((each) => each.startsWith(`--${name}=`)).split("=")[1];
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const update = (sessionUpdate, text, _meta) =>
  send({ method: "session/update", params: { update: { sessionUpdate, content: { type: "text", text }, _meta } } });
const model = flag("model");

if (model === "crash") {
  console.error("Unknown argument: acp\n    at main (gemini.js:1:1)");
  process.exit(1);
}
console.log("Loaded cached credentials.");

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (method !== "session/prompt") send({ id, result: { sessionId: "one" } });
  else if (model === "401") send({ id, error: { code: 401, message: "Unauthorized" } });
  else if (model === "500") send({ id, error: { code: 500, message: "models/x is not found" } });
  else if (model !== "silent") answer(id, params.prompt);
}

function answer(id, prompt) {
  const seen = {
    prompt,
    flags: process.argv.slice(2),
    env: process.env,
    system: readFileSync(process.env.GEMINI_SYSTEM_MD, "utf8"),
    settings: JSON.parse(readFileSync(`${process.env.HOME}/.gemini/settings.json`, "utf8")),
    signIn: process.env.GEMINI_API_KEY ?? readlinkSync(`${process.env.HOME}/.gemini/oauth_creds.json`),
  };
  update("agent_message_chunk", "A start that is then tried again");
  update("agent_thought_chunk", "Retrying", { retry: true });
  for (const piece of JSON.stringify(seen).match(/.{1,100}/gsu)) update("agent_message_chunk", piece);
  const finishReason = /^[A-Z_]+$/.test(model) ? model : "STOP";
  const usageMetadata = { promptTokenCount: 30, candidatesTokenCount: 5, thoughtsTokenCount: 2 };
  const response = [{ usageMetadata: { promptTokenCount: 30 } }, { candidates: [{ finishReason }], usageMetadata }];
  writeFileSync(flag("record-responses"), JSON.stringify({ response }));
  send({ id, result: { stopReason: "end_turn" } });
}
