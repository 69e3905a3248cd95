import type { App } from "@rocket.chat/apps-engine/definition/App";
import type { IConfigurationExtend, IHttp, IModify, IRead } from "@rocket.chat/apps-engine/definition/accessors";
import type { ISlashCommand, SlashCommandContext } from "@rocket.chat/apps-engine/definition/slashcommands";
import { type Answer, COMMAND_TIMEOUT_MS } from "../../../runtime/bridge/protocol.ts";
import { ask, newDelivery } from "../bridge/send.ts";
import { logFailure } from "../helpers/context.ts";
import { notify } from "../helpers/notify.ts";
import { publicData } from "../helpers/public-data.ts";

export interface CommandOffer {
  command: string;
  description: string;
}

/** The server decides who may use it, from the roles of the sender. */
class Command implements ISlashCommand {
  readonly app: App;
  readonly command: string;
  readonly i18nDescription: string;
  readonly i18nParamsExample = "";
  readonly providesPreview = false;

  constructor(app: App, { command, description }: CommandOffer) {
    this.app = app;
    this.command = command;
    this.i18nDescription = description;
  }

  async executor(typed: SlashCommandContext, read: IRead, _modify: IModify, http: IHttp): Promise<void> {
    const context = { app: this.app, read, http };
    const [sender, room, threadId] = [typed.getSender(), typed.getRoom(), typed.getThreadId()] as const;
    const words = typed.getArguments();
    const event = publicData({ text: words.join(" ").trim(), args: words.filter(Boolean), room, sender, threadId });
    const { reply } = await ask<Answer>(context, newDelivery("command", this.command, event), COMMAND_TIMEOUT_MS).catch(
      (error) => {
        logFailure(context, `/${this.command} got no answer.`, error);
        return { reply: `/${this.command} got no answer from its server. An admin can see why in the App's logs.` };
      },
    );
    if (reply) await notify(context, sender, { room, threadId }, reply);
  }
}

export async function provideCommand(
  app: App,
  configuration: IConfigurationExtend,
  offer: CommandOffer,
): Promise<void> {
  try {
    await configuration.slashCommands.provideSlashCommand(new Command(app, offer));
  } catch (error) {
    // An error here would disable the whole App, and with it every other trigger.
    app.getLogger().error(`Rocket.Chat refused the command /${offer.command}. ${(error as Error).message}`);
  }
}
