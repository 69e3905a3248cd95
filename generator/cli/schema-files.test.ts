import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../lib/check/check.ts";
import { faultIn } from "../../lib/engine/schema.ts";
import { flow, projectText } from "../testing/projects.ts";
import { scratch } from "../testing/scratch.ts";
import { readProject } from "./project-file.ts";

async function checked($ref, files, more?) {
  const params = { type: "object", properties: { given: { $ref } } };
  const base = scratch({
    "secret.json": "{}",
    "job/gantry.yaml": projectText([flow("one", undefined, { params })], more),
    ...files,
  });
  symlinkSync(join(base, "secret.json"), join(base, "job/link.json"));
  const source = await readProject(join(base, "job/gantry.yaml"));
  const { problems, plan } = await check(source.value);
  return { source, errors: problems.filter(({ severity }) => severity === "error"), params: plan?.workflows[0].params };
}

test("files refer to themselves and to each other, beside a shared schema of the same name", async () => {
  const tree = { properties: { kids: { items: { $ref: "#" } }, tag: { $ref: "../my%20parts.yaml#/parts/Tag" } } };
  const files = {
    "job/schemas/tree.json": JSON.stringify({ $id: "https://example.com/tree", ...tree }),
    "job/my parts.yaml": "\uFEFFparts:\r\n  Tag: { $ref: '#/parts/Word' }\r\n  Word: { type: string }\r\n",
  };
  const { errors, params } = await checked("./schemas/tree.json", files, { schemas: { Tag: { type: "number" } } });
  expect(errors).toEqual([]);
  expect(faultIn({ given: { kids: [{ tag: "a" }] } }, params)).toBeUndefined();
  expect(faultIn({ given: { kids: [{ tag: 1 }] } }, params)).toContain("given.kids.0.tag: expected");
});

test("a file may use the project's shared schemas", async () => {
  const { params } = await checked("a.yaml", { "job/a.yaml": "$ref: '#/schemas/N'" }, { schemas: { N: { const: 1 } } });
  expect([1, 2].map((given) => faultIn({ given }, params))).toEqual([undefined, expect.any(String)]);
});

test.each([
  { given: "../secret.json", want: "outside the project's folder" },
  { given: "%2e%2e/secret.json", want: "outside the project's folder" },
  { given: "link.json", want: "outside the project's folder" },
  { given: "/nowhere/a.json", want: "outside the project's folder" },
  { given: "https://example.invalid/a.json", want: "does not follow" },
  { given: "missing.json", want: "no such file" },
  { given: ".", want: "not a file" },
  { given: "empty.yaml", want: "The file is empty." },
  { given: "broken.yaml", want: "Line 1" },
  { given: "fine.json#/nothing", want: "no schema at that place" },
])("$given is refused at its place", async ({ given, want }) => {
  const { errors } = await checked(given, {
    "job/broken.yaml": "a: b: c",
    "job/empty.yaml": "",
    "job/fine.json": "{}",
  });
  expect(errors).toMatchObject([
    { path: "/workflows/0/params/properties/given/$ref", message: expect.stringContaining(want) },
  ]);
});

test("a mistake in a schema file is located in that file", async () => {
  const { source, errors } = await checked("a.yaml#/A", { "job/a.yaml": "A:\n  title: A\n  type: strng\n" });
  expect(source.locate(errors[0].path)).toEqual({ file: expect.stringMatching(/a\.yaml$/), line: 3, column: 3 });
});
