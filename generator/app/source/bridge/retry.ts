import { App } from "@rocket.chat/apps-engine/definition/App";
import type { IConfigurationExtend } from "@rocket.chat/apps-engine/definition/accessors";
import { StartupType } from "@rocket.chat/apps-engine/definition/scheduler";
import { flush } from "./deliver.ts";

/** The Apps-Engine gives up on a job after 30 s. */
const BUDGET_MS = 20_000;

/** Empties the outbox even when no further event comes. */
export async function provideRetries(app: App, configuration: IConfigurationExtend): Promise<void> {
  await configuration.scheduler.registerProcessors([
    {
      id: "outbox",
      startupSetting: { type: StartupType.RECURRING, interval: "30 seconds" },
      processor(this: unknown, _job, read, _modify, http, persistence): Promise<void> {
        // Newer engines pass an App whose logger belongs to this call.
        return flush({ app: this instanceof App ? this : app, read, http, persistence }, BUDGET_MS);
      },
    },
  ]);
}
