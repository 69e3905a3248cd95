import type { Project, Step, Workflow } from "../lib/project/schema.ts";

const say: Step = {
  id: "say",
  type: "api_call",
  operationId: "chat.postMessage",
  inputMapping: { channel: "#general", text: "Hi" },
};
const one: Step = { id: "one", type: "transform", expression: "1" };

const workflow = (name: string, steps: Step[], more?: Partial<Workflow>): Workflow => ({
  name,
  description: `Runs ${name}.`,
  steps,
  ...more,
});

const filter = (name: string, event: string, expression: string): Workflow =>
  workflow(name, [{ id: "bad", type: "transform", expression }], {
    params: { type: "object", required: ["text"], properties: { text: { type: "string" } } },
    triggers: [{ type: "event", event, onError: "block", params: { text: "{{event.text ?? ''}}" } }],
    output: { prevent: "{{steps.bad.result}}", reason: "Not here." },
  });

export const TRIGGERED: Project = {
  format: 1,
  name: "triggered",
  workflows: [
    filter("compares", "IPreMessageDeletePrevent", "params.text.length > 500"),
    filter("matches", "IPreMessageSentPrevent", "/casino|lottery/i.test(params.text)"),
    workflow("greets", [say], {
      triggers: [{ type: "event", event: "IPostMessageSent", when: "event.text === '!hi'" }],
    }),
    workflow("posts", [say], { triggers: [{ type: "webhook", path: "post" }] }),
    workflow(
      "waits",
      [
        { id: "nap", type: "wait", duration: "14d" },
        { ...say, dependsOn: ["nap"] },
      ],
      {
        triggers: [{ type: "webhook", path: "wait" }],
      },
    ),
    workflow("plain", [one]),
    workflow("counts", [one], { state: { key: "all", default: 0, update: "{{state + steps.one.result}}" } }),
  ],
};
