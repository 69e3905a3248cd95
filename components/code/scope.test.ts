import { expect, test } from "vitest";
import { check } from "../../lib/check/check.ts";
import { follow, membersOf } from "../../lib/check/types/members.ts";
import { pointerOf, withValue } from "../../lib/project/values.ts";
import { scopeAt } from "./scope.ts";
import { siteOf } from "./site.ts";

const project = {
  format: 1,
  name: "sample",
  env: [{ name: "KEY" }, { name: "TEAM", secret: false }],
  workflows: [
    {
      name: "job",
      description: "A job.",
      params: { type: "object", properties: { who: { type: "string" } } },
      triggers: [{ type: "command", command: "job", roles: ["admin"], params: { who: "a" } }],
      state: { key: "all", default: { count: 0 }, update: "a" },
      singleton: { key: "all", onConflict: "skip" },
      steps: [
        { id: "first", type: "transform", expression: "[{ a: 1 }]" },
        {
          id: "each",
          type: "http",
          method: "POST",
          url: "https://example.com",
          forEach: "{{steps.first.result}}",
          body: "a",
        },
        { id: "last", type: "wait", duration: "1s", dependsOn: ["each"] },
      ],
      output: { a: "a" },
    },
  ],
  resources: [{ name: "room", uriTemplate: "rooms://{room}", text: "a" }],
  prompts: [{ name: "greet", arguments: [{ name: "name" }], text: "a" }],
};

const READS =
  "params.who params.room params.name steps.first steps.each steps.last item.a state.count event.text env.KEY env.TEAM self.username";

test.each([
  [["workflows", 0, "steps", 1, "body"]],
  [["workflows", 0, "steps", 1, "forEach"]],
  [["workflows", 0, "steps", 2, "duration"]],
  [["workflows", 0, "triggers", 0, "params", "who"]],
  [["workflows", 0, "state", "key"]],
  [["workflows", 0, "singleton", "key"]],
  [["workflows", 0, "output", "a"]],
  [["resources", 0, "text"]],
  [["prompts", 0, "text"]],
])("offers at %j what the checker accepts there, and nothing else", async (path) => {
  const scope = scopeAt(project, await check(project), siteOf(path));
  for (const read of READS.split(" ")) {
    const [root, key] = read.split(".");
    const { problems } = await check(withValue(project, path, `{{${read}}}`));
    const refusals = problems.filter(
      ({ severity, code, path: place }) =>
        severity === "error" && (code === "cycle" || (place === pointerOf(path) && code !== "wrong-type")),
    );
    expect(membersOf(follow(scope, [root]).type).includes(key), `${read}: ${refusals[0]?.message}`).toBe(
      refusals.length === 0,
    );
  }
});
