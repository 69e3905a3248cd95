import { expect, test } from "vitest";
import { check } from "../check.ts";

export const api = (id, operationId, inputMapping, more) => ({
  id,
  type: "api_call",
  operationId,
  inputMapping,
  ...more,
});
export const say = (id, text, more) => api(id, "chat.postMessage", { channel: "#general", text }, more);
export const js = (id, expression, more) => ({ id, type: "transform", expression, ...more });
export const branch = (id, condition, thenStep, elseStep) => ({
  id,
  type: "conditional",
  condition,
  thenStep,
  elseStep,
});
export const ask = (id, more) => ({ id, type: "elicitation", message: "Go on?", ...more });
export const think = (id, more) => ({ id, type: "sampling", prompt: "About {{params.name}}", ...more });
export const call = (id, workflow, inputMapping, more) => ({ id, type: "call", workflow, inputMapping, ...more });
export const http = (id, url, more) => ({ id, type: "http", method: "POST", url, ...more });

export const text = { type: "string" };
export const object = (properties, required) => ({ type: "object", properties, required });

const params = object(
  { name: text, n: { type: "number" }, names: { type: "array", items: text }, note: text, room: text },
  ["name"],
);

export const flow = (name, steps, more) => ({ name, description: "A test.", params, steps, ...more });

/** A project whose first workflow, `main`, has these steps. `others` are further workflows. */
export function project(steps, { others = [], top, ...more } = {}) {
  return JSON.parse(
    JSON.stringify({ format: 1, name: "test", workflows: [flow("main", steps, more), ...others], ...top }),
  );
}

/**
 * Each row is a name, a project or its steps, and all the problems wanted, as `code /path words`. A warning's code
 * starts with `?`. A path leaves out `/workflows/0`, and the words must be in the message or the fix.
 */
export function cases(rows) {
  test.each(rows.map(([name, given, ...want]) => [name, given, want]))("%s", async (_, given, want) => {
    const { ok, problems, plan } = await check(Array.isArray(given) ? project(given) : given);
    const found = problems.map(({ severity, code, path, message, fix }, index) => {
      const words = want[index]?.split(" ").slice(2).join(" ") ?? "";
      const said = `${message} ${fix ?? ""}`;
      const place = path.replace(/^\/workflows\/0(?=\/)/, "") || "/";
      return `${severity === "warning" ? "?" : ""}${code} ${place} ${words && said.includes(words) ? words : said}`;
    });
    expect(found).toEqual(want);
    expect([ok, plan !== undefined]).toEqual(Array(2).fill(want.every((line) => line.startsWith("?"))));
  });
}
