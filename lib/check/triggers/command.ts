import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { MESSAGE_EVENT } from "../catalog.ts";
import { listOf, requiredOf, UNKNOWN } from "../types/forms.ts";
import { memberType } from "../types/members.ts";
import { quote } from "../words.ts";
import { eventWith, type TriggerContext, type TriggerOf, type TriggerOutcome } from "./rule.ts";

const TEXT: Schema = { type: "string" };

/** Rocket.Chat's own. The Apps-Engine lets no App provide a command that exists. */
const BUILT_IN = new Set(
  `archive ban create gimme help hide invite invite-all-from invite-all-to join kick leave lennyface me msg mute open part
  shrug status tableflip topic unarchive unban unflip unmute`.split(/\s+/),
);

export function checkCommand(
  trigger: TriggerOf<"command">,
  { project, report }: TriggerContext,
): TriggerOutcome<"command"> {
  const { roles, when } = trigger;
  const command = trigger.command.replace(/^\//, "").toLowerCase();
  const shown = quote(`/${command}`);
  if (roles.length === 0) {
    report
      .at("roles")
      .error("invalid-value", `With no \`roles\`, nobody can use ${shown}.`, "Name a role, or write `[any]`.");
  } else if (roles.length > 1 && roles.includes("any")) {
    report
      .at("roles")
      .error(
        "invalid-value",
        `\`any\` opens ${shown} to everyone, whatever other \`roles\` it has.`,
        "Keep `any`, or the others.",
      );
  }
  if (BUILT_IN.has(command)) {
    const message = `Rocket.Chat comes with its own ${shown}, which stays, so this trigger would never fire.`;
    report.at("command").warning("built-in-command", message, "Choose another name.");
  }
  const isFiltered = project.commands.get(command);
  if (isFiltered === false || (isFiltered && when === undefined)) {
    const message = `Two triggers have the command ${shown}, and it gets one reply.`;
    report.at("command").error("duplicate-name", message, "Rename one, or give each a `when`.");
  }
  project.commands.set(command, when !== undefined);

  const message = project.catalog.events.get(MESSAGE_EVENT)?.payload ?? UNKNOWN;
  const [room = UNKNOWN, sender = UNKNOWN] = ["room", "sender"].map((key) => memberType(message, key));
  const event = eventWith({ text: TEXT, args: listOf(TEXT), room, sender, threadId: TEXT });
  return {
    event: { ...event, required: requiredOf(event).filter((key) => key !== "threadId") },
    plan: { ...trigger, command },
    isAwaited: true,
  };
}
