import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { findEvent } from "../../../lib/catalog/events.ts";
import { createBridges, implement } from "./bridges.ts";
import { nodeRuntime } from "./runtime.ts";

const require = createRequire(import.meta.url);
const { AppManager } = require("apps-engine-host/server/AppManager");
const { AppLogStorage, AppMetadataStorage, AppSourceStorage } = require("apps-engine-host/server/storage");
const { SlashCommandContext } = require("apps-engine-host/definition/slashcommands");

/** Installs and enables a packaged App in the real Apps-Engine, which allows one manager a process. */
export async function installApp(zip: Uint8Array) {
  // Under "test" the engine grants every permission.
  vi.stubEnv("NODE_ENV", "production");
  const folder = mkdtempSync(join(tmpdir(), "gantry-apps-engine-"));
  const { bridges, seen } = createBridges();
  const errors = [];
  /** Each ends with one call of its method. The engine stores the logs of every call. */
  const waiters = [];
  async function storeEntries({ method, entries }) {
    errors.push(...entries.filter(({ severity }) => severity === "error").flatMap(({ args }) => args));
    const index = waiters.findIndex((waiter) => waiter.method === method);
    if (index !== -1) waiters.splice(index, 1)[0].end();
  }
  const manager = new AppManager({
    bridges,
    tempFilePath: folder,
    metadataStorage: implement(AppMetadataStorage, { create: async (item) => item }),
    sourceStorage: implement(AppSourceStorage, {}),
    logStorage: implement(AppLogStorage, { storeEntries }),
  });
  manager.getRuntime().runtimeFactory = await nodeRuntime(folder);

  const { info } = await manager.getParser().unpackageApp(Buffer.from(zip));
  const app = (await manager.add(Buffer.from(zip), { enable: true, permissionsGranted: info.permissions })).getApp();
  const settings = manager.getSettingsManager();

  return {
    info,
    status: await app.getStatus(),
    settings: settings.getAppSettings(info.id),
    user: await bridges.getUserBridge().getAppUser(info.id),
    async configure(values: Record<string, string>) {
      for (const [id, value] of Object.entries(values)) {
        await settings.updateAppSetting(info.id, { ...settings.getAppSetting(info.id, id), value });
      }
    },
    ...seen,
    /** What the App has logged as errors since the last call. */
    takeErrors: (): string[] => errors.splice(0),
    /** Gives what Rocket.Chat gets, once the App's handler has ended. */
    async fire(event: string, payload: unknown) {
      // Rocket.Chat never fires IPostMessageSentToBot: the engine derives it from IPostMessageSent.
      const fired = event.replace(/ToBot$/, "");
      // The engine does not wait for some post-events.
      const handled = [...new Set([event, fired])].map(findEvent).filter(({ kind }) => kind === "post");
      const ends = handled.map(
        ({ methods }) => new Promise((end) => waiters.push({ method: `app:${methods[0]}`, end })),
      );
      const data = event.startsWith("IUIKit") ? { appId: info.id, ...payload } : payload;
      const [result] = await Promise.all([manager.getListenerManager().executeListener(fired, data), ...ends]);
      return result;
    },
    type(line: string, sender, room, threadId?: string) {
      const [command, ...words] = line.slice(1).split(" ");
      return manager
        .getCommandManager()
        .executeCommand(command, new SlashCommandContext(sender, room, words, threadId));
    },
    request(path: string, request) {
      return manager.getApiManager().executeApi(info.id, path, { method: "post", headers: {}, query: {}, ...request });
    },
    /** As the scheduler would. */
    runJobs: () => Promise.all(seen.jobs.map(({ processor }) => processor({}))),
    async stop() {
      await manager.getRuntime().stopRuntime(app.getRuntimeController());
      rmSync(folder, { recursive: true });
    },
  };
}
