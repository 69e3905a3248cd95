import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { findOperation, nearestOperations } from "../../catalog/operations.ts";
import type { Operation } from "../../catalog/types.ts";
import { isRecord } from "../../project/values.ts";
import { unlessEmpty } from "../checked.ts";
import { removing, setting } from "../fixes.ts";
import type { Report } from "../report.ts";
import { kindsOf, UNKNOWN } from "../types/forms.ts";
import { kindOf } from "../types/kinds.ts";
import { memberType } from "../types/members.ts";
import { isSlip, listed, quote } from "../words.ts";
import { typeAtOutputPath } from "./output-path.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

const REUSABLE = ["channels.create", "groups.create", "teams.create"];
const SIGILS = new Map([
  ["roomId", "#name"],
  ["rid", "#name"],
  ["userId", "@name"],
]);
/** What the server makes ids look like. `channel` takes a bare name too, so there only this gives an id away. */
const ID = /^(?:GENERAL|(?=.*[A-Z])[A-Za-z\d]{17}|[\da-f]{24})$/;
const ID_HOLDERS = /^(?:channel|prid|rids|roomIds|userIds|uid)$/;
const BARE_NAMES = new Map([
  ["roomName", "#"],
  ["username", "@"],
]);

export function checkApiCall(step: StepOf<"api_call">, context: StepContext): Outcome<"api_call"> {
  const { project, report } = context;
  const operation = project.catalog.operations.get(step.operationId);
  if (!operation) {
    reportUnknownOperation(step.operationId, report.at("operationId"));
    return { result: UNKNOWN, plan: step };
  }
  const { name, effect } = operation;
  if (operation.unsendable) {
    const message = `No workflow can call ${quote(name)}, since its body is not a JSON object. ${operation.summary}.`;
    report.at("operationId").error("not-supported", message);
  } else checkInput(step, operation, context);
  checkNames(step.inputMapping, report.at("inputMapping"));
  if (step.reuseExisting && !REUSABLE.includes(name)) {
    const fix = removing(`Remove it: it belongs to ${listed(REUSABLE)}.`, false);
    report.at("reuseExisting").error("needless-key", `\`reuseExisting\` means nothing for ${quote(name)}.`, fix);
  }
  if (step.allowMentionAll && (effect === "read" || !hasText(operation.request))) {
    const message = `\`allowMentionAll\` means nothing for ${quote(name)}, which sends no message.`;
    report.at("allowMentionAll").warning("needless-key", message, removing("Remove it."));
  }
  return {
    result: typeAtOutputPath(operation.response, step.outputPath, `The response of ${quote(name)}`, report),
    plan: {
      ...step,
      operationId: name,
      inputMapping: unlessEmpty(step.inputMapping),
      effect: effect === "read" ? undefined : effect,
    },
  };
}

export function reportUnknownOperation(spelling: string, report: Report): void {
  const near = report.hint(() => nearestOperations(spelling)) ?? [];
  const [meant] = near;
  const isSure = meant !== undefined && isSlip(spelling, meant, near) && findOperation(meant)?.effect !== "destructive";
  const fix = meant
    ? setting(`Did you mean ${listed(near, "or")}?`, meant, isSure)
    : "Look for it with `gantry search`.";
  report.error("unknown-operation", `There is no operation ${quote(spelling)}.`, fix);
}

function checkInput(
  { inputMapping = {} }: StepOf<"api_call">,
  operation: Operation,
  { scope, report }: StepContext,
): void {
  const { name, routes, request, ignored = [] } = operation;
  const here = report.at("inputMapping");
  const fields = Object.entries(inputMapping).filter(([key]) => {
    if (ignored.includes(key) && key !== "query" && key !== "fields") {
      here.at(key).error("ignored-field", `Rocket.Chat ignores ${quote(key)} on ${quote(name)}.`, "Remove it.");
    } else if (ignored.includes(key)) {
      const message = `Rocket.Chat ignores ${quote(key)} on ${quote(name)}, so the step would get everything, unfiltered.`;
      here.at(key).error("ignored-field", message, "Remove it, and filter the result in a `transform` step.");
    } else if (/^x-(?:auth-token|user-id)$/i.test(key)) {
      here
        .at(key)
        .error(
          "unknown-field",
          `${quote(key)} is no field: the server adds its own credentials.`,
          removing("Remove it."),
        );
    } else return true;
    return false;
  });
  const isQuery = routes.every((route) => route.startsWith("GET "));
  const read = fields.map(([key, value]) => [key, isQuery ? asInQuery(value, memberType(request, key)) : value]);
  scope.checkFit(Object.fromEntries(read), request, { owner: quote(name), coerces }, here);
}

/** Rocket.Chat's validators turn a number into text. Where a room or a user belongs, one is a mistake even so. */
function coerces(field: string): boolean {
  return !SIGILS.has(field) && !BARE_NAMES.has(field) && !ID_HOLDERS.test(field);
}

/** A query holds only text, so there `"10"` is as good as `10`, and `"true"` as `true`. */
function asInQuery(value: unknown, field: Schema | undefined): unknown {
  if (typeof value !== "string" || !/^(?:true|false|0|[1-9]\d*)$/.test(value)) return value;
  const spelled: unknown = JSON.parse(value);
  return kindsOf(field)?.has(kindOf(spelled)) ? spelled : value;
}

/** Warns of ids that hold on one workspace only, and of a `#` or `@` where nothing looks it up. */
function checkNames(fields: unknown, report: Report): void {
  for (const [key, value] of Object.entries(isRecord(fields) ? fields : {})) {
    if (key === "message") checkNames(value, report.at(key));
    const sigil = BARE_NAMES.get(key);
    if (sigil && typeof value === "string" && value.startsWith(sigil)) {
      report
        .at(key)
        .warning(
          "needless-sigil",
          `${quote(key)} takes a bare name, not ${quote(value)}.`,
          setting(`Remove the ${quote(sigil)}.`, value.slice(1)),
        );
    }
    const name = SIGILS.get(key);
    const looksLikeId = (id: unknown): boolean => typeof id === "string" && /^[^#@]/.test(id) && !id.includes("{{");
    const id = [value].flat().find((one) => (name ? looksLikeId(one) : ID_HOLDERS.test(key) && ID.test(String(one))));
    if (id !== undefined) {
      const message = `${quote(id)} is a hard-coded ${key.startsWith("u") ? "user" : "room"} id, which holds on one workspace only.`;
      report
        .at(key)
        .warning(
          "hard-coded-id",
          message,
          name ? `Write "${name}", or take it from a parameter.` : "Look it up by name, or take it from a parameter.",
        );
    }
  }
}

function hasText(request: Schema): boolean {
  return /"(?:text|msg|reply|message)":/.test(JSON.stringify(request));
}
