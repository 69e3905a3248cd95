import { subschemasOf } from "../../lib/check/types/subschemas.ts";
import { isRecord, listAt, memberOf, type Path } from "../../lib/project/values.ts";

const STEP_KEYS = ["responseSchema", "requestedSchema", "inputSchema", "outputSchema"];

export function refsIn(schema: unknown): string[] {
  if (!isRecord(schema)) return [];
  const inner = subschemasOf(schema).flatMap(([, part]) => refsIn(part));
  return typeof schema.$ref === "string" ? [schema.$ref, ...inner] : inner;
}

/** Every place in an unchecked project where a schema may stand. */
export function schemaPlaces(project: unknown): Path[] {
  const each = (...path: Path): Path[] => listAt(project, ...path).map((_, index) => [...path, index]);
  const under = (keys: string[]) => (path: Path) => keys.map((key): Path => [...path, key]);
  const workflows = each("workflows");
  return [
    ...under(Object.keys(memberOf(project, "schemas") ?? {}))(["schemas"]),
    ...workflows.flatMap(under(["params", "outputSchema"])),
    ...workflows.flatMap((path) => each(...path, "steps")).flatMap(under(STEP_KEYS)),
    ...each("resources").flatMap(under(["params"])),
  ];
}
