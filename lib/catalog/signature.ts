import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { definitionName } from "./definitions.ts";
import { asObject } from "./shapes/schema-tools.ts";

/** How many objects deep members are listed. A list does not count as a level. */
const DEFAULT_DEPTH = 2;
const MAX_LITERALS = 8;
const MAX_SMALL_MEMBERS = 3;
const PLAIN_NAME = /^[A-Za-z_$][\w$]*$/;

/**
 * A compact TypeScript-like text of a schema, for models: `{name: string, members?: string[]}`. Past `depth`, and
 * where a definition comes up again, an object is only named.
 */
export function signatureOf(root: Schema, depth = DEFAULT_DEPTH): string {
  const shown = new Set<string>();

  function print(schema: Schema | boolean, levels: number, optional = false): string {
    if (typeof schema === "boolean") return "any";
    if (schema.$ref) {
      const name = definitionName(schema.$ref);
      const definition = asObject(root.$defs?.[name] ?? {});
      if (isSmall(definition)) return print(definition, levels);
      if (levels <= 0 || shown.has(name)) return name;
      shown.add(name);
      return `${name} ${print(definition, levels)}`;
    }
    const literals = schema.enum ?? ("const" in schema ? [schema.const] : []);
    if (literals.length > 0 && literals.length <= MAX_LITERALS)
      return literals.map((value) => JSON.stringify(value)).join("|");
    const branches = schema.properties ? undefined : (schema.anyOf ?? schema.oneOf)?.map(asObject);
    if (branches && levels > 0 && branches.every((branch) => branch.properties)) {
      return factored(branches.map((branch) => membersOf(branch, levels)));
    }
    const types = [schema.type ?? (schema.properties ? "object" : "any")].flat();
    const choices =
      branches?.map((branch) => print(branch, levels)) ?? types.map((type) => printAs(type, schema, levels));
    // That an optional field may also be null is not worth a model's attention.
    return [...new Set(choices)].filter((choice) => !(optional && choice === "null" && choices.length > 1)).join("|");
  }

  function printAs(type: string, schema: Schema, levels: number): string {
    if (type === "array") {
      const item = Array.isArray(schema.items) ? "any" : print(schema.items ?? {}, levels);
      return /^(\w+|(\w+ )?\{[^{}]*\})$/.test(item) ? `${item}[]` : `(${item})[]`;
    }
    if (type === "object" && schema.properties && (levels > 0 || isSmall(schema)))
      return braces(membersOf(schema, levels));
    return type === "integer" ? "number" : type;
  }

  function membersOf(schema: Schema, levels: number): string[] {
    return Object.entries(schema.properties ?? {}).map(([name, member]) => {
      const optional = !schema.required?.includes(name);
      const key = PLAIN_NAME.test(name) ? name : JSON.stringify(name);
      return `${key}${optional ? "?" : ""}: ${print(member, levels - 1, optional)}`;
    });
  }

  return print(root, depth);
}

/** Such as a message's author: shorter to show than to leave a model guessing. */
function isSmall({ properties }: Schema): boolean {
  const members = Object.values(properties ?? {});
  const arePlain = members.every(
    (member) => typeof member === "object" && /^(string|number|boolean)$/.test(`${member.type}`),
  );
  return arePlain && members.length > 0 && members.length <= MAX_SMALL_MEMBERS;
}

function braces(members: string[]): string {
  return `{${members.join(", ")}}`;
}

/** Says once what alternatives share: `{topic: string} & ({roomId: string}|{roomName: string})`. */
function factored(forms: string[][]): string {
  const common = forms[0]?.filter((member) => forms.every((form) => form.includes(member))) ?? [];
  const rests = forms.map((form) => form.filter((member) => !common.includes(member)));
  if (rests.every((rest) => rest.length === 0)) return braces(common);
  // Two choices, such as how to name the room and how to name the user, may be independent of each other.
  const heads = distinct(rests.map((rest) => rest.slice(0, 1)));
  const tails = distinct(rests.map((rest) => rest.slice(1)));
  const areIndependent = tails.length > 1 && heads.length > 1 && heads.length * tails.length === distinct(rests).length;
  const choices = (areIndependent ? [heads, tails] : [distinct(rests)]).map(
    (group) => `(${group.map(braces).join("|")})`,
  );
  return [...(common.length > 0 ? [braces(common)] : []), ...choices].join(" & ");
}

function distinct(forms: string[][]): string[][] {
  return [...new Map(forms.map((form) => [braces(form), form])).values()];
}
