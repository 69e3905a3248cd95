import * as z from "zod";
import { mapping, method } from "./step-schema.ts";

const mapped = {
  when: z.string().optional().describe("JavaScript over `event`. The workflow runs only if it holds."),
  params: mapping.optional().describe("The workflow's parameters, as templates over `event`."),
};

export const triggerSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("tool").describe("An MCP client calls the workflow.") }),
  z.strictObject({
    type: z.literal("event").describe("Something happens in the workspace."),
    event: z.string().describe("An Apps-Engine interface, such as `IPostUserCreated`."),
    includeOwn: z.boolean().optional().describe("Also run for messages from the App's or the server's own user."),
    onError: z
      .enum(["allow", "block"])
      .optional()
      .describe("What becomes of a pre-event's action when the workflow fails or is late. It has no default."),
    timeout: z.string().optional().describe("How long the App waits for an answer. Default: `2s`."),
    ...mapped,
  }),
  z.strictObject({
    type: z.literal("command").describe("Someone types a slash command."),
    command: z
      .string()
      .regex(/^\/?[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u, { error: "a command holds only letters, digits, `_` and `-`" })
      .describe("Its name, such as `remind`."),
    description: z.string().optional().describe("Shown in Rocket.Chat's list of commands."),
    roles: z
      .array(z.string().min(1))
      .describe(
        "The global roles that may use it, or `[any]`. It acts with the server's rights, so it has no default.",
      ),
    ...mapped,
  }),
  z.strictObject({
    type: z.literal("webhook").describe("Another service sends a request."),
    path: z
      .string()
      .regex(/^\/?[\w-][\w.-]*(?:\/[\w-][\w.-]*)*\/?$/, {
        error: "a webhook's path holds only ASCII letters, digits, `_`, `-`, `.` and `/`",
      })
      .describe("Served as `/hooks/<path>`, behind `WEBHOOK_SECRET`."),
    methods: z.array(method).optional().describe("Default: POST."),
    app: z.boolean().optional().describe("The App offers it too, at the workspace's address."),
    ...mapped,
  }),
  z.strictObject({
    type: z.literal("schedule").describe("A time comes."),
    cron: z.string().describe("Minute, hour, day, month and weekday, such as `0 9 * * 1-5`."),
    timeZone: z.string().describe("Such as `Europe/Berlin` or `UTC`."),
    ...mapped,
  }),
]);
