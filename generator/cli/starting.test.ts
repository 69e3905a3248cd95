import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseProject } from "../../lib/project/parse.ts";
import { flow, projectText, say } from "../testing/projects.ts";
import { scratch } from "../testing/scratch.ts";
import { gantry } from "../testing/spawn.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

describe("init", () => {
  test("starts a sound project named after its folder, and overwrites nothing", async () => {
    const cwd = scratch();
    expect((await gantry(["init", "Büro (2)"], cwd)).code).toBe(0);
    const text = read(cwd, "Büro (2)/gantry.yaml");
    expect(parseProject(text).value).toMatchObject({
      name: "Büro -2-",
      appId: expect.stringMatching(/^[\da-f-]{36}$/),
    });
    expect(await gantry(["init", "Büro (2)"], cwd)).toMatchObject({ code: 1, err: expect.stringContaining("exists") });
    expect(read(cwd, "Büro (2)/gantry.yaml")).toBe(text);
  });

  test("wraps operations as tools that run", async () => {
    const cwd = scratch();
    await gantry(["init", "--operations", "users.info, chat.postMessage"], cwd);
    const { code, out } = await gantry(
      ["run", "chat_postMessage", "--args", '{"channel":"#general","text":"Hi"}'],
      cwd,
    );
    expect([code, out]).toEqual([0, expect.stringContaining("Hi")]);
  });

  test("names the operation that was meant", async () => {
    const { code, err } = await gantry(["init", "--operations", "users.inof"], scratch());
    expect([code, err]).toEqual([2, expect.stringContaining("`users.info`")]);
  });
});

describe("import", () => {
  test("reads a spec beside the file, and prints what it could not keep", async () => {
    const spec = "info: { title: t, version: 1.0.0 }\ntools: [{ name: a, hints: { readonly: true } }]";
    const cwd = scratch({ "mcpgen.YAML": "spec: mcp.yaml", "mcp.yaml": spec });
    expect(await gantry(["import", "mcpgen.YAML"], cwd)).toMatchObject({
      code: 0,
      err: expect.stringContaining("readonly"),
    });
    expect(read(cwd, "gantry.yaml")).toContain("type: handler");
  });

  test("names the line of a fault", async () => {
    const cwd = scratch({ "in.dsl": "PROJECT p\nWORKFLOW w\nSTEP a" });
    expect(await gantry(["import", "in.dsl"], cwd)).toMatchObject({
      code: 1,
      err: expect.stringContaining("in.dsl:3:1"),
    });
  });
});

test("check --fix keeps a file's JSON, byte order mark and line ends", async () => {
  const saved = (step) => {
    const json = JSON.stringify(JSON.parse(projectText([flow("greet", [step])])), null, "\t");
    return `\uFEFF${json}\n`.replaceAll("\n", "\r\n");
  };
  const cwd = scratch({ "p.json": saved({ ...say("a", "Hi"), operationId: "chat.postMesage" }) });
  const { code, out } = await gantry(["check", "p.json", "--fix", "--json"], cwd);
  expect([code, JSON.parse(out).ok]).toEqual([0, true]);
  expect(read(cwd, "p.json")).toBe(saved(say("a", "Hi")));
});
