import { onTestFinished, vi } from "vitest";
import { serveAnswers } from "../../account/testing/fixtures.ts";
import { bridgeRoutes } from "../../bridge.ts";
import { sign } from "../protocol.ts";

export const SECRET = "bridge-secret";

/**
 * The routes of a server with a workflow for each trigger, named by its key. `answers` says by workflow how the
 * dispatcher answers: with an output, or through a function of the event. `known` is the same for the workspace, by operation.
 */
export async function startBridge(triggers, { env, answers = {}, known = {} } = {}) {
  const workflows = Object.entries(triggers).map(([name, trigger]) => ({
    name,
    triggers: [{ type: "tool" }, trigger],
  }));
  const runs = [];
  const accept = async ({ name }, _, event, id) => void runs.push({ name, event, id });
  async function answer(workflow, trigger, event, id) {
    await accept(workflow, trigger, event, id);
    const given = answers[workflow.name] ?? {};
    return typeof given === "function" ? given(event) : { status: "answered", output: given };
  }
  const { baseUrl, seen: lookups } = await serveAnswers((name, _, input) => {
    const reply = typeof known[name] === "function" ? known[name](input) : known[name];
    return reply ? [200, reply] : [400, { success: false, error: "not-allowed" }];
  });
  const credentials = {
    ROCKETCHAT_BASE_URL: baseUrl,
    ROCKETCHAT_AUTH_TOKEN: "token",
    ROCKETCHAT_USER_ID: "server",
  };
  const routes = await bridgeRoutes({
    definition: { plan: { workflows }, root: import.meta.dirname },
    env: { BRIDGE_SECRET: SECRET, ...credentials, ...env },
    durable: async () => ({ accept, answer }),
  });
  const logged = [];
  const spy = vi.spyOn(process.stderr, "write").mockImplementation((line) => logged.push(line));
  onTestFinished(() => spy.mockRestore());

  const post = (path, body, headers = {}) => routes[path].answer({ headers, body: async () => Buffer.from(body) });
  function deliver(delivery, { secret = SECRET, age = 0, headers, body } = {}) {
    const text = JSON.stringify(delivery && { id: "d1", type: "event", ...delivery });
    const timestamp = String(Math.floor(Date.now() / 1000) - age);
    const signed = { "x-gantry-timestamp": timestamp, "x-gantry-signature": sign(secret, timestamp, text) };
    return post("/bridge", body ?? text, { ...signed, ...headers });
  }
  return { routes, runs, logged, lookups, post, deliver };
}
