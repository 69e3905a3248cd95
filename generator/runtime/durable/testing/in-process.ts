import { expect, onTestFinished, vi } from "vitest";
import { createEvaluator } from "../../../../lib/expression/sandbox.ts";
import { createHost } from "../../host.ts";
import { openStore } from "../../store/open.ts";
import { scratchFolder } from "../../store/testing/folder.ts";
import { planOf } from "../../testing/plans.ts";
import { runRunsCommand } from "../command.ts";
import { createDurable } from "../create.ts";

const evaluate = createEvaluator();

export const hook = (path, more?) => ({ type: "webhook", path, methods: ["POST"], ...more });

/** A server's folder and a workspace in memory, on which any number of servers can be started in this process. */
export function place() {
  const root = scratchFolder();
  const log = vi.spyOn(process.stderr, "write").mockImplementation(() => true);
  onTestFinished(() => vi.restoreAllMocks());
  const workspace = {
    posted: [],
    onPost(_text) {},
    self: vi.fn(async () => ({ _id: "bot" })),
    async call(_operation, { text }, { intent } = {}) {
      await intent?.record();
      await workspace.onPost(text);
      workspace.posted.push(text);
      return { message: { msg: text } };
    },
  };

  async function serve(workflows, { env = {}, http = true } = {}) {
    let store;
    const definition = {
      plan: planOf(...workflows),
      root,
      loadClient: async () => ({ connect: () => () => workspace }),
      loadStore: async () => ({ openStore: async (...given) => (store = await openStore(...given)) }),
      loadDurable: async () => ({ createDurable }),
    };
    const host = createHost(definition, { WEBHOOK_SECRET: "secret", ...env });
    const runner = await host.runner();
    runner.ports.evaluate = evaluate;
    const durable = await host.durable();
    onTestFinished(host.stop);
    if (http) await durable.serve();
    const [first] = workflows;
    return {
      ...durable,
      stop: host.stop,
      store,
      send: (event, id?) => durable.accept(first, first.triggers[0], event, id),
      ask: (event, id?) => durable.answer(first, first.triggers[0], event, id),
      call: async (name, args = {}) =>
        (await runner.call({ name, args }, { signal: new AbortController().signal })).result,
      statuses: async () => (await store.list({ limit: 2000 })).map(({ status }) => status).reverse(),
    };
  }

  /** `npm run runs`. */
  async function runs(...args) {
    const printed = vi.spyOn(console, "log").mockImplementation(() => {});
    log.mockClear();
    await runRunsCommand({ root, openStore }, args);
    const outcome = { code: process.exitCode ?? 0, text: [...printed.mock.calls, ...log.mock.calls].join("\n") };
    process.exitCode = undefined;
    printed.mockRestore();
    return outcome;
  }

  return { root, workspace, serve, runs, logged: () => log.mock.calls.join("") };
}

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });
