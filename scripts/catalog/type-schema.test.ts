import { Project } from "ts-morph";
import { expect, test } from "vitest";
import { createTypeConverter } from "./type-schema.ts";

const project = new Project({ useInMemoryFileSystem: true, compilerOptions: { strict: true } });
const string = { type: "string" };

function convert(given) {
  const source = `interface Tree { kids: Tree[] } enum Kind { A = "a", B = "b" } declare const value: ${given};`;
  const file = project.createSourceFile("given.ts", source, { overwrite: true });
  const converter = createTypeConverter(file);
  return { schema: converter.schemaOf(file.getVariableDeclarationOrThrow("value").getType()), ...converter };
}

test.each([
  { given: "Date", want: { type: "string", format: "date-time" } },
  { given: "Kind", want: { type: "string", enum: ["a", "b"] } },
  { given: "boolean | undefined", want: { type: "boolean" } },
  { given: "string | null", want: { type: ["null", "string"] } },
  { given: "string & { brand: 1 }", want: string },
  { given: "readonly string[]", want: { type: "array", items: string } },
  { given: "Record<string, string>", want: { type: "object", additionalProperties: string } },
  { given: "unknown", want: {} },
  {
    given: "{ a: string; b?: string; c?: never; run(): void } & { d: string | undefined }",
    want: { type: "object", properties: { a: string, b: string, d: string }, required: ["a"] },
  },
])("converts $given", ({ given, want }) => {
  expect(convert(given).schema).toEqual(want);
});

test("defines a named type once, even one that holds itself", () => {
  const { schema, definitions } = convert("Tree");
  expect(schema).toEqual({ $ref: "#/$defs/Tree" });
  expect(definitions).toEqual({
    Tree: { type: "object", properties: { kids: { type: "array", items: schema } }, required: ["kids"] },
  });
});
