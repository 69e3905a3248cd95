export const say = (id, text, ...after) => ({
  id,
  type: "api_call",
  operationId: "chat.postMessage",
  inputMapping: { channel: "#general", text },
  effect: "write",
  after,
});
export const think = (id, more = {}) => ({ id, type: "sampling", prompt: `Prompt of ${id}`, ...more });
export const ask = (id, more = {}) => ({ id, type: "elicitation", message: `Message of ${id}`, ...more });

export const flow = (name, steps, more = {}) => ({
  name,
  description: `Runs ${name}.`,
  effect: steps.some(({ effect }) => effect) ? "write" : "read",
  params: { type: "object" },
  triggers: [{ type: "tool" }],
  steps,
  ...more,
});

export const planOf = (...workflows) => ({ name: "sample", version: "1.2.3", env: [], workflows });

const form = { type: "object", required: ["n"], properties: { n: { type: "integer" } } };
const before = say("before", "before");
const first = { after: ["before"] };
const chain = Array.from({ length: 12 }, (_, n) => think(`t${n}`, { after: n ? [`t${n - 1}`] : [] }));

/** One workflow for each way in which a call can go. */
export const sample = planOf(
  flow("echo", [], {
    params: { type: "object", required: ["the text"], properties: { "the text": { type: ["string", "null"] } } },
    output: { text: "{{params['the text']}}" },
    outputSchema: { type: "object", required: ["text"], properties: { text: { type: ["string", "null"] } } },
  }),
  flow("posts", [say("one", "one"), say("two", "two", "one")], {
    output: { sent: "{{steps.two.result.message.msg}}" },
  }),
  flow("thinks", [before, think("idea", first), say("after", "{{steps.idea.result}}", "idea")]),
  flow("asks", [
    before,
    ask("form", { ...first, requestedSchema: form }),
    say("after", "n={{steps.form.result.n}}", "form"),
  ]),
  flow("relays", [
    before,
    ask("form", { ...first, requestedSchema: form, relay: true }),
    say("after", "n={{steps.form.result.n}}", "form"),
  ]),
  flow("both", [
    before,
    think("idea", first),
    ask("early", first),
    ask("late", { after: ["idea"] }),
    say("after", "{{steps.idea.result}}", "idea", "early", "late"),
  ]),
  flow("thinks_long", chain),
  flow("looks", [
    think("idea", {
      systemPrompt: "Be brief.",
      content: [
        { type: "text", text: "A dot:" },
        { type: "image", data: "AAAA", mimeType: "image/png" },
      ],
    }),
  ]),
  flow("hidden", [say("one", "one")], { triggers: [] }),
);

export const pause = (id, duration, ...after) => ({ id, type: "wait", duration, after });
