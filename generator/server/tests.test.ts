import { expect, test } from "vitest";
import { flow, projectText, say } from "../testing/projects.ts";
import { SLOW, serverOf } from "../testing/servers.ts";

const paramsOf = (properties: object) => ({ type: "object", required: Object.keys(properties), properties });
const text = { type: "string" };

test("a server's own tests fire each trigger, past waits, state, questions and handlers", SLOW, async () => {
  const { npm, succeeds } = await serverOf(
    projectText([
      flow(
        "react",
        [
          {
            id: "a",
            type: "api_call",
            operationId: "chat.react",
            inputMapping: { messageId: "{{params.id}}", emoji: "eyes" },
          },
        ],
        {
          params: paramsOf({ id: text }),
          triggers: [
            {
              type: "event",
              event: "IPostMessageSent",
              when: "event.text?.includes('urgent')",
              params: { id: "{{event.id}}" },
            },
            {
              type: "event",
              event: "IPostMessagePinned",
              when: "event.message.text.length > 900",
              params: { id: "{{event.message.id}}" },
            },
          ],
        },
      ),
      flow(
        "remind",
        [{ id: "pause", type: "wait", duration: "{{params.after}}" }, say("a", "Now", { dependsOn: ["pause"] })],
        {
          params: paramsOf({ after: text }),
          triggers: [{ type: "command", command: "remind", roles: ["any"], params: { after: "{{event.args[0]}}" } }],
        },
      ),
      flow(
        "deploy",
        [
          { id: "own", type: "handler", name: "score", outputSchema: paramsOf({ score: { type: "number" } }) },
          { id: "ok", type: "elicitation", message: "Deploy {{params.build}}?", ask: "ann" },
          say("a", "{{state + steps.own.result.score}}", { dependsOn: ["ok"] }),
        ],
        {
          params: paramsOf({ build: { type: "integer", minimum: 100 } }),
          state: { key: "all", default: 0, update: "{{state + 1}}" },
          triggers: [
            { type: "webhook", path: "ci", params: { build: "{{event.body.run.number}}" } },
            { type: "schedule", cron: "0 4 * * *", timeZone: "Asia/Tokyo", params: { build: 100 } },
          ],
        },
      ),
      flow("wrong", [say("a", "{{params.name}}")], {
        params: paramsOf({ name: text }),
        triggers: [
          {
            type: "event",
            event: "IPostUserCreated",
            params: { name: "{{event.user.emails[0].address.at(99).trim()}}" },
          },
        ],
      }),
    ]),
  );
  await succeeds("build");
  const [{ out }] = await Promise.all([npm(["test", "--", "--test-reporter=tap"]), succeeds("typecheck")]);
  expect(out.match(/^(not )?ok .*/gm)?.map((line) => line.replace(/ \d+ -|(?<=SKIP).*/g, ""))).toEqual([
    "ok deploy runs on the practice workspace",
    "ok deploy starts from /hooks/ci",
    "ok deploy starts from the schedule 0 4 * * *",
    "ok react runs on the practice workspace",
    "ok react starts from IPostMessageSent",
    "ok react starts from IPostMessagePinned # SKIP",
    "ok remind runs on the practice workspace",
    "ok remind starts from /remind",
    "ok wrong runs on the practice workspace",
    "not ok wrong starts from IPostUserCreated",
  ]);
});
