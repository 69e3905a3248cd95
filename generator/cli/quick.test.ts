// `check` and `generate` run from a bundle of their own, with its own way to the catalog and to a project's shape.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseProject } from "../../lib/project/parse.ts";
import { generate } from "../generate.ts";
import { flow, projectText } from "../testing/projects.ts";
import { scratch } from "../testing/scratch.ts";
import { gantry } from "../testing/spawn.ts";

const projectOf = (steps, name = "demo") => projectText([flow("greet", steps)], { name });
const post = {
  type: "api_call",
  operationId: "post-api-v1-chat_postMessage",
  inputMapping: { channel: "#a", text: "é" },
};

test.each([
  ...readdirSync("examples").map((name) => ({ name, text: readFileSync(`examples/${name}`, "utf8") })),
  { name: "names in another script", text: projectOf([{ id: "шаг", ...post }], "Привет") },
  { name: "a file of many chunks", text: `# ${"я".repeat(100_000)}\n${projectOf([{ id: "a", ...post }])}` },
])("the command writes what the library makes of $name", async ({ text }) => {
  const cwd = scratch({ "gantry.yaml": text });
  expect(await gantry(["generate", "--out", "out"], cwd)).toMatchObject({ code: 0 });
  const { files } = await generate(parseProject(text));
  const differing = [...files].filter(
    ([path, content]) => !readFileSync(join(cwd, "out", path)).equals(Buffer.from(content)),
  );
  expect(differing.map(([path]) => path)).toEqual([]);
});

const manyFaults = projectOf(Array.from({ length: 2000 }, (_, i) => ({ id: `s${i}`, ...post, extra: 1 })));

test("output that overfills a pipe arrives whole", async () => {
  const cwd = scratch({ "gantry.yaml": manyFaults });
  expect(JSON.parse((await gantry(["check", "--json"], cwd)).out).problems).toHaveLength(2000);
  expect((await gantry(["check"], cwd)).err.match(/\[unknown-key\]/g)).toHaveLength(2000);
});

test("a reader that has gone changes neither the exit code nor standard error", async () => {
  const child = spawn(process.execPath, ["bin/gantry.mjs", "check", "examples/onboarding.yaml"]);
  child.stdout.destroy();
  const [err, [code]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect({ code, err: err.join("") }).toEqual({ code: 0, err: "" });
});
