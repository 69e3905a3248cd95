import * as z from "zod";
import { type Project, projectSchema } from "../project/schema.ts";
import { isRecord } from "../project/values.ts";
import type { Report } from "./report.ts";
import { reportMissingKey, reportUnknownKey, reportUnknownType, reportWrongValue } from "./shape-problems.ts";
import { nearest } from "./words.ts";

export interface Shaped {
  /** Where the input had the wrong shape, a placeholder stands in, and that place is muted. */
  project: Project;
  /** The values that had to be left out. They may have named steps. */
  dropped: unknown[];
}

type Shape = z.core.$ZodType;

/** Reports every fault of shape, and saves all that is sound, so that the other checks still see it. */
export function readShape(value: unknown, report: Report): Shaped {
  const dropped: unknown[] = [];

  function read(schema: Shape, value: unknown, report: Report): unknown {
    // Zod's own copy would lose a key named `__proto__`.
    const { error } = z.safeParse(schema, value);
    if (!error) return value;
    if (schema instanceof z.ZodOptional) return read(schema.unwrap(), value, report);
    if (schema instanceof z.ZodArray && Array.isArray(value)) {
      return value.map((item, index) => read(schema.element, item, report.at(index)) ?? blank(schema.element));
    }
    if (isRecord(value)) {
      if (schema instanceof z.ZodObject) return readObject(schema, value, report);
      if (schema instanceof z.ZodDiscriminatedUnion) return readVariant(variantsOf(schema), value, report);
      if (schema instanceof z.ZodRecord) {
        const entry = ([key, member]: [string, unknown]): unknown[] => [
          key,
          read(schema.valueType, member, report.at(key)) ?? blank(schema.valueType),
        ];
        return Object.fromEntries(Object.entries(value).map(entry));
      }
    }
    reportWrongValue(schema, value, error.issues[0], report);
    report.mute();
    // A name that breaks a rule is still the name that others use.
    if (schema instanceof z.ZodString && typeof value === "string") return value;
    dropped.push(value);
    return undefined;
  }

  function readObject({ shape }: z.ZodObject, value: Record<string, unknown>, report: Report): unknown {
    const given = new Map(Object.entries(value).filter(([, member]) => member !== undefined));
    const absent = Object.keys(shape).filter((key) => !given.has(key));
    for (const [key, member] of [...given].filter(([key]) => !Object.hasOwn(shape, key))) {
      const meant = reportUnknownKey(key, value, Object.keys(shape), absent, report.at(key));
      dropped.push(member);
      if (meant === undefined) continue;
      given.set(meant, member);
      report.at(meant).mute();
    }
    const result: Record<string, unknown> = {};
    for (const [key, schema] of Object.entries<Shape>(shape)) {
      const isRequired = !(schema instanceof z.ZodOptional);
      if (isRequired && !given.has(key)) {
        reportMissingKey(key, schema, value, report);
        report.at(key).mute();
      }
      const member = given.has(key) ? read(schema, given.get(key), report.at(key)) : undefined;
      if (member !== undefined) result[key] = member;
      else if (isRequired) result[key] = blank(schema);
    }
    return result;
  }

  function readVariant(variants: Map<string, z.ZodObject>, value: Record<string, unknown>, report: Report): unknown {
    let type = typeof value.type === "string" ? value.type : "";
    if (!variants.has(type)) {
      reportUnknownType(value, [...variants.keys()], report);
      const meant = nearest(type, variants.keys());
      if (meant === undefined) report.mute();
      type = meant ?? [...variants.keys()][0] ?? "";
    }
    return read(variants.get(type) ?? z.never(), { ...value, type }, report);
  }

  // `read` and `blank` follow the schema, which the compiler cannot see.
  return { project: (read(projectSchema, value, report) ?? blank(projectSchema)) as Project, dropped };
}

function variantsOf({ options }: z.ZodDiscriminatedUnion): Map<string, z.ZodObject> {
  const objects = options.filter((option) => option instanceof z.ZodObject);
  return new Map(objects.map((option) => [option.shape.type.value, option]));
}

/** The least value of the right shape. */
function blank(schema: Shape | undefined): unknown {
  if (schema instanceof z.ZodUnion) return blank(schema.options[0]);
  if (schema instanceof z.ZodLiteral) return schema.value;
  if (schema instanceof z.ZodEnum) return schema.options[0];
  if (schema instanceof z.ZodArray) return [];
  if (schema instanceof z.ZodRecord) return {};
  if (schema instanceof z.ZodNumber) return 0;
  if (!(schema instanceof z.ZodObject)) return "";
  const required = Object.entries<Shape>(schema.shape).filter(([, member]) => !(member instanceof z.ZodOptional));
  return Object.fromEntries(required.map(([key, member]) => [key, blank(member)]));
}
