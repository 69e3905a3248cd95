import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { isRecord, listAt, pathOf } from "../../project/values.ts";
import { orderBy } from "../graph.ts";
import type { Report } from "../report.ts";
import { listed, nearest, quote, suggestion } from "../words.ts";
import { checkFit } from "./fit.ts";
import { formsOf, isOpen, keysOf, kindsOf, propertyOf, requiredOf } from "./forms.ts";
import { describeValue } from "./kinds.ts";
import { parseOwnType } from "./own-type.ts";
import { link, targetOf } from "./refs.ts";
import { HOLDS_LIST, HOLDS_MAP, HOLDS_ONE, subschemasOf } from "./subschemas.ts";

const TYPES = ["string", "number", "integer", "boolean", "array", "object", "null"];
const IN_PLACE = new Set(["allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"]);
const NOT_RUN = new Set(["$dynamicRef", "$dynamicAnchor", "$recursiveRef", "$recursiveAnchor"]);

/** Beside a `$ref` to a file, whoever failed to read that file says why, as the rest of a sentence. */
export const UNREAD = "x-gantry-unread";

const isNames = (value: unknown): boolean => Array.isArray(value) && value.every((name) => typeof name === "string");
const RULES: [keywords: string, wanted: string, holds: (value: unknown) => boolean][] = [
  [
    "title description format pattern $ref $id $schema $comment $anchor contentEncoding contentMediaType",
    "text",
    (value) => typeof value === "string",
  ],
  ["minimum maximum exclusiveMinimum exclusiveMaximum", "a number", Number.isFinite],
  ["multipleOf", "a number above 0", (value) => typeof value === "number" && value > 0],
  [
    "minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains",
    "a whole number",
    (value) => Number.isInteger(value) && Number(value) >= 0,
  ],
  ["uniqueItems readOnly writeOnly deprecated", "true or false", (value) => typeof value === "boolean"],
  ["required", "a list of names, beside `properties`", isNames],
  [
    "dependentRequired",
    "an object of lists of names",
    (value) => isRecord(value) && Object.values(value).every(isNames),
  ],
  ["examples", "a list", Array.isArray],
  ["x-ts-type", 'a module and a type that it exports, as in "./money.ts#Money"', (value) => !!parseOwnType(value)],
  [["enum", ...HOLDS_LIST].join(" "), "a list that is not empty", (value) => Array.isArray(value) && value.length > 0],
  [[...HOLDS_MAP].join(" "), "an object of schemas", isRecord],
  [["type const default enumNames", ...HOLDS_ONE].join(" "), "", () => true],
];
const KEYWORDS = new Map(
  RULES.flatMap(([keywords, wanted, holds]) => keywords.split(" ").map((key) => [key, { wanted, holds }] as const)),
);

/** Checks the JSON Schemas that a project holds, and gives copies whose `$ref`s are resolved. */
export class UserSchemas {
  readonly #shared: Record<string, Schema>;
  readonly #places = new Map<Schema, Report>();

  constructor(shared: Record<string, Schema> | undefined, report: Report) {
    this.#shared = structuredClone(shared ?? {});
    for (const schema of Object.values(this.#shared)) link(schema, this.#shared);
    for (const [name, schema] of Object.entries(this.#shared)) this.#check(schema, report.at(name));
  }

  read(given: Schema, report: Report): Schema {
    const schema = link(structuredClone(given), this.#shared);
    this.#check(schema, report);
    return schema;
  }

  /** For `params`, a form and `outputSchema`. */
  readObject(given: Schema, report: Report): Schema {
    const schema = this.read(given, report);
    const key = quote(report.path.at(-1));
    const strangers = Object.keys(given).filter((name) => !KEYWORDS.has(name) && isRecord(given[name]));
    if (strangers.length && !given.properties && !given.$ref) {
      const fix = `Write \`type: object\`, and put ${listed(strangers)} under \`properties\`.`;
      report.error("invalid-schema", `${key} is a JSON Schema, in which ${listed(strangers)} means nothing.`, fix);
    } else if ([...(kindsOf(schema) ?? [])].some((kind) => kind !== "object")) {
      report
        .at("type")
        .error("invalid-schema", `${key} must describe an object.`, "Write `type: object`, with `properties`.");
    }
    return schema;
  }

  /** A schema that reaches itself without going into a member would never finish checking a value. */
  checkLoops(): void {
    const inPlace = (schema: Schema): Schema[] =>
      [targetOf(schema), ...subschemasOf(schema).map(([[key], inner]) => IN_PLACE.has(String(key)) && inner)].filter(
        isRecord,
      );
    for (const cycle of orderBy([...this.#places.keys()], inPlace).cycles) {
      const schema = cycle.find(targetOf) ?? {};
      const message = `The \`$ref\` ${quote(schema.$ref)} leads back to itself.`;
      this.#places
        .get(schema)
        ?.at("$ref")
        .error("invalid-schema", message, "Recur only under `properties` or `items`.");
    }
  }

  #check(schema: unknown, report: Report): void {
    if (typeof schema === "boolean") return;
    if (!isRecord(schema)) {
      const fix = typeof schema === "string" ? `Write \`{ type: ${schema} }\`.` : undefined;
      report.error(
        "invalid-schema",
        `${quote(report.path.at(-1))} must be a schema, not ${describeValue(schema)}.`,
        fix,
      );
      return;
    }
    for (const [key, value] of Object.entries(schema)) checkKeyword(key, value, report.at(key));
    if (typeof schema.$ref === "string") this.#checkRef(schema, schema.$ref, report);
    if (schema.default !== undefined)
      checkFit(schema.default, schema, { owner: "The schema of this `default`" }, report.at("default"));
    checkRequired(schema, report);
    for (const [path, subschema] of subschemasOf(schema)) this.#check(subschema, report.at(...path));
  }

  #checkRef(schema: Schema, ref: string, report: Report): void {
    this.#places.set(schema, report);
    if (targetOf(schema)) return;
    const here = report.at("$ref");
    if (typeof schema[UNREAD] === "string") {
      here.error("invalid-schema", `The \`$ref\` ${quote(ref)} ${schema[UNREAD]}`);
      return;
    }
    if (!ref.startsWith("#")) {
      const fix =
        "Copy that schema into `schemas`, and write `#/schemas/Name`. Only the command line reads schema files, from the project's folder.";
      here.error(
        "invalid-schema",
        `The \`$ref\` ${quote(ref)} points outside the project, which Gantry does not follow.`,
        fix,
      );
      return;
    }
    const shared = (): string[] => Object.keys(this.#shared).map((name) => `#/schemas/${name}`);
    const fix =
      report.suggest(`#/schemas/${pathOf(ref).at(-1)}`, shared, "shared schemas") ?? "Define it under `schemas`.";
    here.error("invalid-schema", `The \`$ref\` ${quote(ref)} points at no schema.`, fix);
  }
}

function checkKeyword(key: string, value: unknown, report: Report): void {
  const rule = KEYWORDS.get(key);
  if (NOT_RUN.has(key)) report.error("not-supported", `Gantry does not follow ${quote(key)}.`, "Use `$ref`.");
  else if (!rule) {
    if (key.startsWith("x-") || value === undefined) return;
    const meant = nearest(key, KEYWORDS.keys());
    const message = `${quote(key)} is no keyword of JSON Schema, so it has no effect.`;
    report.warning("unknown-keyword", message, meant && `Did you mean ${quote(meant)}?`);
  } else if (!rule.holds(value)) {
    report.error("invalid-schema", `In a schema, ${quote(key)} must be ${rule.wanted}, not ${describeValue(value)}.`);
  }
  if (
    ["title", "description", "enum", "default"].includes(key) &&
    /\{\{\s*(?:params|steps)\./.test(JSON.stringify(value))
  ) {
    const fix = "Put the data in the step's `message` or `prompt`.";
    report.warning(
      "template-in-schema",
      `The template in this ${quote(key)} stays text: a schema is never filled in.`,
      fix,
    );
  }
  if (key === "type") {
    for (const type of [value].flat().filter((type) => typeof type !== "string" || !TYPES.includes(type))) {
      const fix =
        type === null
          ? 'Write `"null"`, in quotes.'
          : suggestion(String(JSON.stringify(type)).replaceAll('"', ""), TYPES, "types");
      report.error("invalid-schema", `${quote(type)} is no \`type\` of JSON Schema.`, fix);
    }
  }
  const patterns =
    key === "pattern" ? [value] : key === "patternProperties" && isRecord(value) ? Object.keys(value) : [];
  for (const pattern of patterns.filter((pattern) => typeof pattern === "string" && !isPattern(pattern))) {
    const fix = "Write it as JavaScript reads it with the `u` flag, which allows no needless `\\`.";
    report.error("invalid-schema", `The \`pattern\` ${quote(pattern)} is not a valid regular expression.`, fix);
  }
}

function checkRequired(schema: Schema, report: Report): void {
  if (!schema.properties || isOpen(schema)) return;
  const forms = formsOf(schema);
  for (const key of requiredOf(schema).filter((key) => !forms.some((form) => isOpen(form) || propertyOf(form, key)))) {
    const fix = report.suggest(key, () => keysOf(forms), "properties");
    const severity = schema.additionalProperties === false ? "error" : "warning";
    const here = report.at("required", listAt(schema, "required").indexOf(key));
    here.add(severity, "invalid-schema", `${quote(key)} is required, but is not among the \`properties\`.`, fix);
  }
}

function isPattern(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}
