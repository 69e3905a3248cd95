import { type SchemaObject as Schema, Validator } from "@cfworker/json-schema";

const validators = new WeakMap<Schema, Validator>();
const MOST_FAULTS = 5;
/** These only say that something inside them is wrong. */
const CONTAINERS = new Set(["properties", "items", "prefixItems", "$ref", "allOf", "false", "if"]);

/** What is wrong with a value, if anything. */
export function faultIn(value: unknown, schema: Schema): string | undefined {
  const validator = validators.get(schema) ?? new Validator(schema, { shortCircuit: false });
  validators.set(schema, validator);
  const { valid, errors } = validator.validate(value);
  if (valid) return undefined;
  const inner = errors.filter(({ keyword }) => !CONTAINERS.has(keyword));
  const faults = (inner.length ? inner : errors).slice(0, MOST_FAULTS).map(({ instanceLocation, error }) => {
    const place = decodeURI(instanceLocation).slice(2).replaceAll("/", ".").replaceAll("~1", "/").replaceAll("~0", "~");
    return `${place && `${place}: `}${reworded(error)}`;
  });
  return faults.join(" ");
}

const reworded = (error: string): string =>
  error
    .replace(/^Instance type "(\w+)" is invalid\. Expected (.*)\.$/, "expected $2, but got $1.")
    .replace(/^Instance does not have required property (.*)\.$/, "$1 is required.")
    .replace(/^Instance /, "the value ");

/** The value with its schema's defaults; it throws if that does not fit. */
export function conform(schema: Schema, value: unknown): unknown {
  const whole = withDefaults(value, partsOf(schema, schema), schema);
  const fault = faultIn(whole, schema);
  if (fault) throw new Error(fault);
  return whole;
}

/** Whether the path leads through a property that may be left out. Beneath the first, only declared ones count. */
export function namesOptional(root: Schema, path: string[]): boolean {
  let parts = partsOf(root, root);
  return path.some((key, depth) => {
    const required = parts.some((part) => part.required?.includes(key));
    parts = propertyOf(parts, key, root);
    return !required && (depth === 0 || parts.length > 0);
  });
}

/** A schema and all that it takes in through `$ref` and `allOf`. */
function partsOf(schema: unknown, root: Schema): Schema[] {
  const parts = new Set([schema]);
  for (const part of parts) {
    const { $ref, allOf = [] } = (part ?? {}) as Schema;
    for (const one of allOf) parts.add(one);
    if ($ref) parts.add($ref === "#" ? root : root.$defs?.[decodeURI($ref).replace("#/$defs/", "")]);
  }
  return [...parts].filter(isObject);
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

const propertyOf = (parts: Schema[], key: string, root: Schema): Schema[] =>
  parts.flatMap(({ properties = {} }) => (Object.hasOwn(properties, key) ? partsOf(properties[key], root) : []));

function withDefaults(value: unknown, parts: Schema[], root: Schema): unknown {
  if (value === undefined) return parts.find((part) => part.default !== undefined)?.default;
  if (!isObject(value) || parts.length === 0) return value;
  if (Array.isArray(value)) {
    const items = parts.flatMap((part) => partsOf(part.items, root));
    return value.map((one) => withDefaults(one, items, root));
  }
  const entries = new Map(Object.entries(value));
  for (const key of parts.flatMap(({ properties = {} }) => Object.keys(properties))) {
    const filled = withDefaults(entries.get(key), propertyOf(parts, key, root), root);
    if (filled !== undefined) entries.set(key, filled);
  }
  return Object.fromEntries(entries);
}
