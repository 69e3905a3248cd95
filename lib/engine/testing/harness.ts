import { createEvaluator } from "../../expression/sandbox.ts";
import { startRun } from "../run.ts";

const evaluate = createEvaluator();

export const js = (id, expression, more?) => ({ id, type: "transform", expression, ...more });
export const api = (id, operationId, inputMapping, more?) => ({
  id,
  type: "api_call",
  operationId,
  inputMapping,
  ...more,
});
export const say = (id, text, more?) =>
  api(id, "chat.postMessage", { channel: "#general", text }, { effect: "write", ...more });
export const ask = (id, more?) => ({ id, type: "elicitation", message: "Go ahead?", ...more });
export const flow = (name, steps, more?) => ({
  name,
  description: "",
  effect: "write",
  params: { type: "object" },
  triggers: [],
  steps,
  ...more,
});
export const range = (length) => Array.from({ length }, (_, index) => index);

/** Runs the first workflow on a workspace that echoes its input, after `onCall`, and refuses the text "bad". */
export function start(workflows, options = {}) {
  const { args = {}, env = [], onCall = (_input) => {}, onStart, onStep, onAnswer, ...ports } = options;
  const sent = [];
  const workspace = {
    self: async () => ({ username: "bot" }),
    async call(_operation, input) {
      await onCall(input);
      if (input.text === "bad") throw new Error("refused");
      sent.push(input);
      return input;
    },
  };
  const plan = { name: "test", version: "1", env, workflows };
  const values = Object.fromEntries(env.map(({ name, value }) => [name, value]));
  const run = startRun(
    plan,
    workflows[0].name,
    args,
    { evaluate, env: values, openWorkspace: () => workspace, ...ports },
    { onStart, onStep, onAnswer },
  );
  return { run, sent, texts: () => sent.map(({ text }) => text) };
}

export async function finish(workflows, options?) {
  const { run, sent, texts } = start(workflows, options);
  return { ...(await run.next()), sent, texts: texts() };
}

export const pause = (id, duration, more?) => ({ id, type: "wait", duration, ...more });
export const calls = (id, workflow, inputMapping, more?) => ({ id, type: "call", workflow, inputMapping, ...more });
