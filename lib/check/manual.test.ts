import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseProject } from "../project/parse.ts";
import { check } from "./check.ts";

const root = new URL("../../", import.meta.url);
const pages = readdirSync(new URL("docs", root)).map((name) => `docs/${name}`);
const projects = pages
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) => {
    const blocks = readFileSync(new URL(page, root), "utf8").matchAll(/^```yaml\r?\n(.*?)^```/gms);
    return [...blocks].filter(([, text]) => /^format:/m.test(text)).map(([, text]) => [page, text]);
  });

test.each(projects)("the project in %s has no problem", async (_, text) => {
  expect((await check(parseProject(text).value)).problems).toEqual([]);
});
