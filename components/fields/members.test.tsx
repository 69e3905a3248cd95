import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { builtInOperations, loadOperation } from "../../lib/catalog/operations.ts";
import { MappingField } from "./members.tsx";

function labelsOf(schema, value?) {
  const path = ["workflows", 0, "steps", 0, "inputMapping"];
  const page = renderToStaticMarkup(<MappingField path={path} label="Input" schema={schema} value={value} />);
  return Array.from(page.matchAll(/<label[^>]*>(.*?)<\/label>/g), ([, label]) => label).slice(1);
}

const text = { type: "string" };
const object = (properties, ...required) => ({ type: "object", properties, required });

test.each([
  { given: [object({ a: text, b: text, c: text }, "c"), { b: "" }], want: ["c", "b"] },
  {
    given: [object({ a: text }), JSON.parse('{"__proto__": 1, "constructor": 2}')],
    want: ["__proto__", "constructor"],
  },
  { given: [{ anyOf: [object({ a: text }, "a"), object({ b: text, c: text }, "b")] }, { c: "" }], want: ["b", "c"] },
  { given: [object({ a: object({ b: text }, "b") }, "a"), { a: "{{x}}" }], want: ["a"] },
  { given: [object({ next: { $ref: "#" } }, "next")], want: ["next", "next", "next", "next"] },
])("shows the fields $want", ({ given: [schema, value], want }) => {
  expect(labelsOf(schema, value)).toEqual(want);
});

test("every operation's form shows what the operation requires", async () => {
  for (const { name } of builtInOperations()) {
    const { request } = await loadOperation(name);
    expect(labelsOf(request), name).toEqual(expect.arrayContaining(request.required ?? []));
  }
});
