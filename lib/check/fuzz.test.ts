import * as fc from "fast-check";
import { expect, test } from "vitest";
import { examples } from "../draft/examples.ts";
import { applyFix } from "../project/fix.ts";
import { parseProject, UnreadableProject } from "../project/parse.ts";
import { check } from "./check.ts";
import { branch, js, project, say } from "./testing/projects.ts";

const pieces = (text) => fc.array(fc.constantFrom(...text.split("¦")), { maxLength: 10 }).map((all) => all.join(""));

async function expectVerdict(source) {
  const { ok, problems, plan } = await check(source.value);
  expect([ok, plan !== undefined]).toEqual(Array(2).fill(problems.every(({ severity }) => severity === "warning")));
  for (const problem of problems.slice(0, 3)) {
    expect(source.locate(problem.path).line).toBeGreaterThan(0);
    expect(parseProject(applyFix(source.text, problem)).value).toBeTypeOf("object");
  }
}

test("any code gives a plan or a problem", async () => {
  const code = pieces(
    "{{¦}}¦{¦}¦(¦)¦[¦]¦.¦?.¦...¦,¦;¦:¦ ¦\n¦=¦=>¦+¦/¦/*¦//¦`¦${¦'¦\"¦\\¦steps¦steps.a¦.result¦params¦params.names¦.map¦env¦state¦x¦0¦const x = ¦const {a} = ¦return ¦function¦class¦new ¦await ¦__proto__¦constructor¦\u2028¦\0¦😀",
  );
  const property = fc.property(code, (text) => {
    const steps = [
      js("a", "[{ x: 1 }]"),
      js("b", text),
      say("c", text),
      say("d", `{{${text}}}`),
      branch("e", text, "c"),
    ];
    return expectVerdict(parseProject(JSON.stringify(project(steps))));
  });
  await fc.assert(property, { seed: 11, numRuns: 300 });
});

test("any slip in an example's text gives a plan, a problem or a refusal", async () => {
  const slip = fc.record({
    at: fc.nat(),
    cut: fc.nat(12),
    text: pieces("¦¦¦¦¦¦ ¦\n¦\t¦\r¦- ¦: ¦#¦&a ¦*a¦<<: ¦!!set ¦|¦>¦{¦}¦[¦]¦\"¦'¦? ¦---\n¦null¦0¦x¦\uFEFF"),
  });
  const property = fc.property(fc.constantFrom(...examples), slip, async ({ text }, { at, cut, text: typed }) => {
    const start = at % text.length;
    let source;
    try {
      source = parseProject(text.slice(0, start) + typed + text.slice(start + cut));
    } catch (error) {
      return void expect(error).toBeInstanceOf(UnreadableProject);
    }
    await expectVerdict(source);
  });
  await fc.assert(property, { seed: 12, numRuns: 300 });
});
