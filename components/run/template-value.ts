import { evaluateDirectly, NEEDS_SANDBOX } from "../../lib/expression/direct.ts";
import type { Scope } from "../../lib/expression/evaluate.ts";
import { parseScript, type Script } from "../../lib/expression/script.ts";
import { parseTemplate } from "../../lib/expression/template.ts";
import { messageOf } from "../store/notice.ts";
import type { Evaluated, RunScope, TemplatePlace } from "./last-run.ts";
import { createWorkerEvaluator } from "./sandbox.ts";

const evaluate = createWorkerEvaluator();

/** The run ended before it had what the template reads. That is no fault of the template. */
class NotReached extends Error {}

export async function valueIn(run: RunScope, template: string, place: TemplatePlace): Promise<Evaluated | undefined> {
  const { forEach, as = "item" } = place.loop ?? {};
  const scope: Scope = { params: undefined, event: undefined, state: undefined, self: undefined, ...run };
  try {
    if (forEach !== undefined) scope[as] = await firstItem(forEach, scope);
    return { value: await (place.isScript ? ofScript(parseScript(template), scope) : ofTemplate(template, scope)) };
  } catch (error) {
    return error instanceof NotReached ? undefined : { error: messageOf(error) };
  }
}

/** A fault in the list shows at its own field. */
async function firstItem(forEach: unknown, scope: Scope): Promise<unknown> {
  const rendered = (value: unknown): Promise<unknown> | unknown =>
    typeof value === "string" ? ofTemplate(value, scope).catch(() => undefined) : value;
  if (Array.isArray(forEach)) return rendered(forEach[0]);
  const list = await rendered(forEach);
  return Array.isArray(list) ? list[0] : undefined;
}

async function ofTemplate(template: string, scope: Scope): Promise<unknown> {
  const parts = parseTemplate(template);
  const values = await Promise.all(parts.map((part) => (typeof part === "string" ? part : ofScript(part, scope))));
  if (values.length === 1) return values[0];
  if (values.some((value) => value == null)) throw new Error("A part gives no value, which text cannot hold.");
  return values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join("");
}

async function ofScript(script: Script, scope: Scope): Promise<unknown> {
  for (const { root, path } of script.references) {
    const [id] = path;
    if (root in scope && scope[root] === undefined) throw new NotReached();
    if (root === "steps" && id !== undefined && !Object.hasOwn(Object(scope.steps), id)) throw new NotReached();
  }
  const value = evaluateDirectly(script, scope);
  return value === NEEDS_SANDBOX ? evaluate(script, scope) : value;
}
