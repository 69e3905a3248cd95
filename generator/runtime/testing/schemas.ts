import type { SchemaObject as Schema } from "@cfworker/json-schema";
import * as fc from "fast-check";

const oddKeys = ["first name", "first_name", "имя", "名", "wait_for_previous", "$ref", "__proto__", "", "x".repeat(65)];
const key = fc.constantFrom("a", "b", "c", "items", "oneOf", "field", ...oddKeys);

/** A schema with a value that fits it. `defs` collects what its references name. */
export interface Sample {
  schema: Schema;
  value: unknown;
  defs: Record<string, Schema>;
}

const leaves = [
  [{ type: "string", minLength: 1 }, "x"],
  [{ type: "integer", maximum: 9 }, 3],
  [{ type: ["boolean", "null"] }, null],
  [{ enum: ["p", "q"] }, "q"],
  [{ const: { "first name": 1 } }, { "first name": 1 }],
  [{ type: "array" }, [1, "x"]],
  [{ type: "object" }, { first_name: 1, field: 2 }],
  [true, "anything"],
];

const defsOf = (samples: Sample[]) => Object.assign({}, ...samples.map(({ defs }) => defs));
let serial = 0;

function objectOf(members: [string, Sample][], more = {}): Sample {
  return {
    schema: {
      type: "object",
      properties: Object.fromEntries(members.map(([name, { schema }]) => [name, schema])),
      required: members.map(([name]) => name),
      ...more,
    },
    value: Object.fromEntries(members.map(([name, { value }]) => [name, value])),
    defs: defsOf(members.map(([, sample]) => sample)),
  };
}

function referenceTo({ schema, value, defs }: Sample): Sample {
  const name = `D${serial++}`;
  return { schema: { $ref: `#/$defs/${name}` }, value, defs: { ...defs, [name]: schema } };
}

/** A list that is linked through the key `next one`, three nodes long. */
function recursive(node: Sample): Sample {
  const name = `D${serial++}`;
  const schema = { $ref: `#/$defs/${name}` };
  const definition = { ...node.schema, properties: { ...node.schema.properties, "next one": schema } };
  const value = { ...node.value, "next one": { ...node.value, "next one": node.value } };
  return { schema, value, defs: { ...node.defs, [name]: definition } };
}

function split(members: [string, Sample][], join: (left: Schema, right: Schema) => Schema): Sample {
  const [left, right] = [members.slice(0, 1), members.slice(1)].map((part) => objectOf(part).schema);
  return { ...objectOf(members), schema: join(left, right) };
}

export const { root: paramsSample } = fc.letrec<{ any: Sample; root: Sample }>((tie) => {
  const members = fc.uniqueArray(fc.tuple(key, tie("any")), { selector: ([name]) => name, maxLength: 3 });
  const object = fc
    .tuple(members, fc.constantFrom({}, { additionalProperties: false }))
    .map((parts) => objectOf(...parts));
  const other = { type: "object", properties: { "other way": { type: "array" } }, required: ["other way"] };
  const root = fc.oneof(
    object,
    object.map(referenceTo),
    object.map(recursive),
    members.map((all) => split(all, (...allOf) => ({ allOf }))),
    members.map((all) => split(all, (left, right) => ({ ...left, if: false, else: right }))),
    fc
      .tuple(object, fc.constantFrom("anyOf", "oneOf"))
      .map(([sample, choice]) => ({ ...sample, schema: { [choice]: [other, sample.schema] } })),
  );
  const any = fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...leaves).map(([schema, value]) => ({ schema, value, defs: {} })),
    root,
    tie("any").map(referenceTo),
    tie("any").map(({ schema, value, defs }) => ({ schema: { type: "array", items: schema }, value: [value], defs })),
    tie("any").map(({ schema, value, defs }) => ({
      schema: { type: "object", additionalProperties: schema },
      value: { k: value },
      defs,
    })),
    fc.tuple(tie("any"), tie("any"), fc.boolean()).map(([first, second, items]) => ({
      schema: { type: "array", prefixItems: [first.schema, second.schema], items },
      value: [first.value, second.value],
      defs: defsOf([first, second]),
    })),
  );
  return { any, root };
});

/** What some client refuses in a tool's schema. */
export function faultsOf(schema: Schema, path = ""): string[] {
  if (typeof schema !== "object") return [`${path} is not an object`];
  const types = [schema.type].flat();
  const names = Object.keys(schema.properties ?? {});
  const { items, additionalProperties, anyOf = [] } = schema;
  const children = [...Object.values(schema.properties ?? {}), ...anyOf, items, additionalProperties];
  return [
    ...["$ref", "$defs", "oneOf", "allOf", ...(path ? [] : ["anyOf"])].filter((keyword) => keyword in schema),
    ...(!path && schema.type !== "object" ? ["the root is not an object"] : []),
    ...(types.includes("array") && typeof items !== "object" ? ["no items"] : []),
    ...(types.includes("object") && !schema.properties ? ["no properties"] : []),
    ...names.filter((name) => !/^[a-zA-Z0-9_.-]{1,64}$/.test(name) || name === "wait_for_previous"),
    ...(schema.required ?? []).filter((name: string) => !names.includes(name)),
    ...children
      .filter((child) => typeof child === "object")
      .flatMap((child, index) => faultsOf(child, `${path}/${index}`)),
  ];
}
