import type { App } from "@rocket.chat/apps-engine/definition/App";
import type { IHttp, IPersistence, IRead } from "@rocket.chat/apps-engine/definition/accessors";

/** What the Apps-Engine gives one call of a handler. */
export interface Context {
  app: App;
  read: IRead;
  http: IHttp;
}

export interface StoringContext extends Context {
  persistence: IPersistence;
}

/** To the App's Logs tab. The engine would swallow an error that a handler throws. */
export function logFailure({ app }: Context, what: string, error: unknown): void {
  app.getLogger().error(`${what} ${(error as Error).message}`);
}
