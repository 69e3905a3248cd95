import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Node, Type } from "ts-morph";

export interface TypeConverter {
  /** The JSON that a value of this type becomes. A named object type is a `$ref` to `#/$defs/Name`. */
  schemaOf(type: Type): Schema;
  /** What those references name. It grows with each call of `schemaOf`. */
  definitions: Record<string, Schema>;
}

/** A generic type can unfold for ever without repeating itself. */
const MAX_DEPTH = 12;
/** What these hold is not JSON. */
const OPAQUE = new Set(["Buffer", "Blob", "File", "FormData", "Uint8Array", "RegExp", "Map", "Set", "Error"]);

/**
 * `scope` is any node of the program that the types come from. An object type that is declared in a file whose path
 * matches `unopened` becomes a plain object, with no members.
 */
export function createTypeConverter(scope: Node, unopened?: RegExp): TypeConverter {
  const definitions: Record<string, Schema> = {};
  const names = new Map<unknown, string>();
  const open = new Set<unknown>();

  function convert(type: Type, depth: number): Schema {
    if (type.isNull()) return { type: "null" };
    if (type.isBoolean()) return { type: "boolean" };
    if (type.isBooleanLiteral()) return { type: "boolean", enum: [type.getText() === "true"] };
    if (type.isStringLiteral()) return { type: "string", enum: [type.getLiteralValue()] };
    if (type.isNumberLiteral()) return { type: "number", enum: [type.getLiteralValue()] };
    if (type.isString() || type.isTemplateLiteral()) return { type: "string" };
    if (type.isNumber()) return { type: "number" };
    if (depth > MAX_DEPTH) return {};
    if (type.isUnion()) return unionOf(type.getUnionTypes().flatMap((member) => valueSchemas(member, depth)));
    // A branded id, such as `string & {__brand: "room"}`.
    const branded = type.getIntersectionTypes().find((member) => member.isString() || member.isNumber());
    if (branded) return convert(branded, depth);
    if (type.isTuple()) return listOf(type.getTupleElements(), depth);
    if (type.isArray() || type.isReadonlyArray()) return listOf(type.getTypeArguments(), depth);
    const symbol = type.getSymbol()?.getName() ?? "";
    if (symbol === "Date") return { type: "string", format: "date-time" };
    if (symbol === "Promise") return convert(type.getTypeArguments()[0] ?? type, depth + 1);
    if (OPAQUE.has(symbol) || !(type.isObject() || type.isIntersection())) return {};
    const file = (type.getAliasSymbol() ?? type.getSymbol())?.getDeclarations()[0]?.getSourceFile().getFilePath();
    return file && unopened?.test(file) ? { type: "object" } : namedOrInline(type, depth);
  }

  /** Nothing for what JSON leaves out. */
  function valueSchemas(type: Type, depth: number): Schema[] {
    const isFunction = type.getNonNullableType().getCallSignatures().length > 0;
    return type.isUndefined() || type.isVoid() || type.isNever() || isFunction ? [] : [convert(type, depth)];
  }

  function listOf(items: Type[], depth: number): Schema {
    return { type: "array", items: unionOf(items.flatMap((item) => valueSchemas(item, depth + 1))) };
  }

  function namedOrInline(type: Type, depth: number): Schema {
    const key = type.compilerType;
    if (!names.has(key)) {
      const declared = nameOf(type);
      if (!declared) {
        if (open.has(key)) return { type: "object" };
        open.add(key);
        const schema = objectOf(type, depth);
        open.delete(key);
        return schema;
      }
      let name = declared;
      for (let copy = 2; Object.hasOwn(definitions, name); copy++) name = `${declared}${copy}`;
      names.set(key, name);
      definitions[name] = {};
      definitions[name] = objectOf(type, 0);
    }
    return { $ref: `#/$defs/${names.get(key)}` };
  }

  function objectOf(type: Type, depth: number): Schema {
    const properties: Record<string, Schema> = {};
    const required: string[] = [];
    for (const property of type.getProperties()) {
      const valueType = property.getTypeAtLocation(scope);
      const [schema] = valueSchemas(valueType, depth + 1);
      if (!schema) continue;
      properties[property.getName()] = schema;
      const mayBeAbsent = property.isOptional() || valueType.getUnionTypes().some((member) => member.isUndefined());
      if (!mayBeAbsent) required.push(property.getName());
    }
    const indexed = type.getStringIndexType() ?? type.getNumberIndexType();
    const [others] = indexed ? valueSchemas(indexed, depth + 1) : [];
    return {
      type: "object",
      ...(Object.keys(properties).length > 0 && { properties }),
      ...(required.length > 0 && { required }),
      ...(others && { additionalProperties: others }),
    };
  }

  return { definitions, schemaOf: (type) => convert(type, 0) };
}

/** The name of an interface or an alias, unless it is generic: `Partial` would say nothing. */
function nameOf(type: Type): string | undefined {
  const alias = type.getAliasSymbol();
  if (alias) return type.getAliasTypeArguments().length === 0 ? alias.getName() : undefined;
  return type.isClassOrInterface() ? type.getSymbol()?.getName() : undefined;
}

/** Joins literals of one type into one `enum`, and plain types into one `type` list. */
export function unionOf(members: Schema[]): Schema {
  const literals = new Map<Schema["type"], unknown[]>();
  const others = new Map<string, Schema>();
  for (const member of members) {
    if (member.enum) literals.set(member.type, [...(literals.get(member.type) ?? []), ...member.enum]);
    else others.set(JSON.stringify(member), member);
  }
  if (others.has("{}")) return {};
  const enums = [...literals]
    .filter(([type]) => !others.has(JSON.stringify({ type })))
    .map(([type, all]): Schema => {
      const values = [...new Set(all)];
      return type === "boolean" && values.length === 2 ? { type } : { type, enum: values };
    });
  const forms = [...enums, ...others.values()];
  if (forms.length <= 1) return forms[0] ?? {};
  const arePlain = forms.every((form) => form.type && Object.keys(form).length === 1);
  return arePlain ? { type: forms.flatMap((form) => form.type ?? []) } : { anyOf: forms };
}
