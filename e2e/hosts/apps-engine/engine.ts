import { EventEmitter, once } from "node:events";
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

/** Installs and enables a packaged App in the real Apps-Engine, which allows one manager a process. */
export async function installApp(zip: Uint8Array) {
  // Under "test" the engine grants every permission.
  vi.stubEnv("NODE_ENV", "production");
  const folder = mkdtempSync(join(tmpdir(), "gantry-apps-engine-"));
  const logs = new EventEmitter();
  const bridges = createBridges();
  const manager = new AppManager({
    bridges,
    tempFilePath: folder,
    metadataStorage: implement(AppMetadataStorage, { create: async (item) => item }),
    sourceStorage: implement(AppSourceStorage, {}),
    logStorage: implement(AppLogStorage, { storeEntries: async ({ method, entries }) => logs.emit(method, entries) }),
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
    /** Resolves when the App's handler has ended, with the errors that it logged. */
    async fire(event: string, payload: unknown): Promise<string[]> {
      // Rocket.Chat never fires IPostMessageSentToBot: the engine derives it from IPostMessageSent.
      const fired = event.replace(/ToBot$/, "");
      const handled = [event, fired].map((name) => once(logs, `app:${findEvent(name).methods[0]}`));
      await manager.getListenerManager().executeListener(fired, payload);
      const [[entries]] = await Promise.all(handled);
      return entries.filter(({ severity }) => severity === "error").flatMap(({ args }) => args);
    },
    async stop() {
      await manager.getRuntime().stopRuntime(app.getRuntimeController());
      rmSync(folder, { recursive: true });
    },
  };
}
