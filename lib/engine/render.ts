import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { evaluateDirectly, NEEDS_SANDBOX } from "../expression/direct.ts";
import { ExpressionError } from "../expression/error.ts";
import type { Scope } from "../expression/evaluate.ts";
import { parseScript, type Script } from "../expression/script.ts";
import { parseTemplate } from "../expression/template.ts";
import type { RunContext } from "./context.ts";
import { defuseData, defuseMentions, isMessageText } from "./messages.ts";
import type { WorkflowPlan } from "./plan.ts";
import { namesOptional } from "./schema.ts";

export interface Rules {
  /** For a destructive step, where a dropped or empty filter would widen a delete. */
  refuseEmpty?: boolean;
  defuseMentions?: boolean;
  /** Writes a template's value into text, after `before`. */
  encode?(value: string, before: string, script: Script): string;
  /** Sees each template's value. */
  onValue?(value: unknown, script: Script): void;
}

/** Evaluates against one scope. `field` is the place that an error names. */
export interface Renderer {
  expression(source: string): Promise<unknown>;
  /** Any value, with templates at any depth. */
  value(value: unknown, field: string, rules?: Rules): Promise<unknown>;
  fields(fields: Record<string, unknown> | undefined, rules?: Rules): Promise<Record<string, unknown>>;
  text(text: string, field: string, rules?: Rules): Promise<string>;
}

/** Only a plan's own text is ever parsed, so these are as large as the plan. */
function remembering<T>(parse: (text: string) => T): (text: string) => T {
  const parsed = new Map<string, T>();
  return (text) => parsed.get(text) ?? (parsed.set(text, parse(text)).get(text) as T);
}
const scriptOf = remembering(parseScript);
const partsOf = remembering(parseTemplate);

export const describe = (value: unknown): string => (JSON.stringify(value) ?? "undefined").slice(0, 80);

const isEmpty = (value: unknown): boolean =>
  value == null || value === "" || (Array.isArray(value) && value.length === 0);

const mayBeAbsent = (script: Script, params: Schema): boolean =>
  script.usesOptionalChain ||
  script.references.some(({ root, path }) => root === "params" && namesOptional(params, path));

export function createRenderer(
  run: Pick<RunContext, "ports" | "workspace">,
  workflow: Pick<WorkflowPlan, "params">,
  scope: Scope,
  signal?: AbortSignal,
): Renderer {
  async function evaluate(script: Script, field?: string): Promise<unknown> {
    const readsSelf = script.references.some(({ root }) => root === "self");
    const whole = readsSelf ? { self: await run.workspace().self(), ...scope } : scope;
    try {
      const value = evaluateDirectly(script, whole);
      return value === NEEDS_SANDBOX ? await run.ports.evaluate(script, whole, signal) : value;
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      const why = `failed: ${error.message}`;
      throw field === undefined ? new Error(`The expression ${why}`) : refusal(script, field, why);
    }
  }

  function refusal(script: Script, field: string, why: string): Error {
    return new Error(`${field}: {{${script.source.trim().slice(0, 120)}}} ${why}`);
  }

  async function resolve(script: Script, field: string, rules: Rules): Promise<unknown> {
    const value = await evaluate(script, field);
    rules.onValue?.(value, script);
    if (value === undefined && script.path?.root === "env")
      throw refusal(script, field, "is not set in the server's environment.");
    if (rules.refuseEmpty && isEmpty(value))
      throw refusal(script, field, `gives ${describe(value)}, which a destructive step never takes from a template.`);
    return value;
  }

  async function text(template: string, field: string, rules: Rules = {}, isMessage = false): Promise<string> {
    let written = "";
    const authored: [number, number][] = [];
    for (const part of partsOf(template)) {
      if (typeof part === "string") {
        authored.push([written.length, written.length + part.length]);
        written += part;
        continue;
      }
      const value = await resolve(part, field, rules);
      if (value == null)
        throw refusal(part, field, `gives ${value}, which cannot be written into text. Add a fallback with ??.`);
      const shown = typeof value === "string" ? value : JSON.stringify(value);
      written += rules.encode?.(shown, written, part) ?? shown;
    }
    return isMessage ? defuseMentions(written, authored) : written;
  }

  async function value(given: unknown, field: string, rules: Rules = {}, isMessage = false): Promise<unknown> {
    if (typeof given === "string") {
      const [only, more] = partsOf(given);
      if (typeof only !== "object" || more) return text(given, field, rules, isMessage);
      const whole = await resolve(only, field, rules);
      if (whole === undefined && !mayBeAbsent(only, workflow.params))
        throw refusal(only, field, "gives undefined. If it may be absent, say so with ?. in the template.");
      return rules.defuseMentions ? defuseData(whole, isMessage) : whole;
    }
    if (typeof given !== "object" || given === null) return given;
    const entries: [string, unknown][] = [];
    for (const [key, one] of Object.entries(given)) {
      const rendered = await value(
        one,
        field ? `${field}.${key}` : key,
        rules,
        rules.defuseMentions && isMessageText(key),
      );
      if (rendered !== undefined) entries.push([key, rendered]);
    }
    return Array.isArray(given) ? entries.map(([, one]) => one) : Object.fromEntries(entries);
  }

  return {
    expression: (source) => evaluate(scriptOf(source)),
    value,
    text,
    fields: (fields = {}, rules) => value(fields, "", rules) as Promise<Record<string, unknown>>,
  };
}
