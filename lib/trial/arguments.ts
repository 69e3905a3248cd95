import type { WorkflowPlan } from "../engine/plan.ts";
import type { Store } from "../practice/store.ts";
import { isFields } from "../rocketchat/fields.ts";
import { type Kind, mentionsIn } from "./mentions.ts";
import { readsBelow, readsOf } from "./reads.ts";
import { sampleOf } from "./sample.ts";
import { wordsOf } from "./sample-text.ts";
import { textFor, withShape } from "./shape.ts";

/** For a parameter that reaches no call directly. */
const KINDS_BY_NAME: [RegExp, Kind][] = [
  [/\b(user|member|agent) ids?$/, "userId"],
  [/\b((room|channel|group) ids?|rid)$/, "roomId"],
  [/\b(user ?names?|users?|members?|people|owner|assignee|sender|author)$/, "username"],
  [/\b(room|channel|group)( names?|s)?$/, "roomName"],
];

/** Arguments that fit the schema, and that name users and rooms of the practice workspace where the steps need such. */
export function sampleArguments(workflow: WorkflowPlan, store: Store): Record<string, unknown> {
  const uses = usesOf(workflow);
  // Each parameter gets another, but no idle room; those that steps are likeliest to name themselves come last.
  const users = [...store.users].filter((user) => user !== store.self);
  const rooms = [...store.rooms].filter((room) => room.t === "c" && room.topic).reverse();
  const choose: Record<Kind, () => string | undefined> = {
    userId: () => users.shift()?._id,
    username: () => users.shift()?.username,
    roomId: () => rooms.shift()?._id,
    roomName: () => rooms.shift()?.name,
    target: () => rooms.shift()?.name,
    messageId: () => store.newId("message"),
    newRoom: () => store.newId("new-room"),
    newUser: () => store.newId("new-user"),
  };
  const reads = readsOf(workflow);
  const sample = sampleOf(workflow.params, (path, type) => {
    if (type !== "string") return undefined;
    const words = wordsOf(path.at(-1) ?? "");
    const kind = uses.get(path.join(".")) ?? KINDS_BY_NAME.find(([pattern]) => pattern.test(words))?.[1];
    return textFor(readsBelow(reads, ["params", ...path])) ?? (kind && choose[kind]());
  });
  if (!isFields(sample)) return {};
  // Only inside a parameter: the checker knows the parameters themselves, and those left out exclude the others.
  const shaped = Object.entries(sample).map(([name, value]) => [
    name,
    withShape(value, readsBelow(reads, ["params", name])),
  ]);
  return Object.fromEntries(shaped);
}

/** What each parameter stands for in the calls that it goes into, by its dotted path. */
function usesOf({ steps }: WorkflowPlan): Map<string, Kind> {
  const uses = new Map<string, Kind>();
  for (const step of steps) {
    if (step.type !== "api_call") continue;
    for (const { kind, text } of mentionsIn(step.operationId, step.inputMapping ?? {})) {
      const [root, ...keys] = pathIn(text);
      const [source, ...path] = root === (step.as ?? "item") ? [...pathIn(step.forEach), ...keys] : [root, ...keys];
      const parameter = path.join(".");
      // What one step creates, the others find under the same name.
      if (source === "params" && (!uses.has(parameter) || kind.startsWith("new"))) uses.set(parameter, kind);
    }
  }
  return uses;
}

function pathIn(template: unknown): string[] {
  return /^\{\{\s*([\w$?.]+)\s*\}\}$/.exec(String(template))?.[1]?.split(/\??\./) ?? [];
}
