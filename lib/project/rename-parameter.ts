import { patch } from "./patch.ts";
import { callersOf, itemsAt, referrersOf, renameKey, renameReads } from "./rename.ts";
import { listAt, type Path, pointerOf, valueAt, withValue } from "./values.ts";

/** Who depends on the properties of a schema. */
interface Uses {
  /** Workflows and resources, each with the name under which its code reads such a value. */
  readers?: [owner: Path, within: string[]][];
  /** Mappings that are such a value. */
  values?: Path[];
  /** Resources whose URI's variables are such a value. */
  resources?: Path[];
}

/**
 * Renames a property of the JSON Schema at `schema`, such as a parameter or a form's field, and makes all that reads
 * or gives it follow. Throws if the name is taken.
 */
export function renameProperty(text: string, schema: Path, from: string, to: string): string {
  return patch(text, (project) => {
    if (valueAt(project, [...schema, "properties", to]) !== undefined) throw new Error(`The name \`${to}\` is taken.`);
    return renameUses(renameDeclared(project, schema, from, to), schema, from, to, new Set());
  });
}

function renameDeclared(project: unknown, schema: Path, from: string, to: string): unknown {
  const index = listAt(project, ...schema, "required").indexOf(from);
  const renamed = renameKey(project, [...schema, "properties"], from, to);
  return index < 0 ? renamed : withValue(renamed, [...schema, "required", index], to);
}

/** `seen` ends a cycle of shared schemas. */
function renameUses(project: unknown, schema: Path, from: string, to: string, seen: Set<string>): unknown {
  let root = schema;
  while (root.at(-2) === "properties") root = root.slice(0, -2);
  const keys = schema
    .slice(root.length)
    .filter((_, index) => index % 2 === 1)
    .map(String);
  let result = project;

  if (root[0] === "schemas" && root.length === 2 && !seen.has(pointerOf(root))) {
    for (const { path, rest } of referrersOf(project, `#${pointerOf(root)}`)) {
      const inner = [...path, ...schema.slice(root.length)];
      if (rest === "") result = renameUses(result, inner, from, to, new Set(seen).add(pointerOf(root)));
    }
  }
  const { readers = [], values = [], resources = [] } = usesOf(project, root);
  for (const [owner, within] of readers)
    result = renameReads(result, owner, { within: [...within, ...keys], from, to });
  for (const value of values) result = renameKey(result, [...value, ...keys], from, to);
  for (const resource of keys.length === 0 ? resources : []) result = renameVariable(result, resource, from, to);
  return result;
}

function usesOf(project: unknown, schema: Path): Uses {
  const [owner, top] = [schema.slice(0, -1), schema.slice(0, 2)];
  const inEach = (list: string, ...keys: Path): Path[] =>
    itemsAt(project, ...top, list).map((item) => [...item, ...keys]);
  const idOf = (step: Path): string => String(valueAt(project, [...step, "id"]));
  const resultOf = (step: Path): [Path, string[]] => [step.slice(0, 2), ["steps", idOf(step), "result"]];
  switch (schema.filter((key) => typeof key === "string").join(" ")) {
    case "workflows params": {
      const { calls, resources } = callersOf(project, owner);
      const inputs = calls.map((call) => [...call, "inputMapping"]);
      const values = [...inEach("triggers", "params"), ...inEach("examples", "args"), ...inputs];
      return { readers: [[owner, ["params"]]], values, resources };
    }
    case "workflows outputSchema":
      return { readers: callersOf(project, owner).calls.map(resultOf), values: [[...owner, "output"]] };
    case "workflows steps inputSchema":
      return { values: [[...owner, "inputMapping"]] };
    case "workflows steps requestedSchema":
    case "workflows steps responseSchema":
    case "workflows steps outputSchema":
      return { readers: [resultOf(owner)], values: inEach("examples", "answers", idOf(owner)) };
    case "resources params":
      return { resources: [owner] };
    default:
      return {};
  }
}

function renameVariable(project: unknown, resource: Path, from: string, to: string): unknown {
  const path = [...resource, "uriTemplate"];
  const uri = valueAt(project, path);
  const inExpression = (names: string): string =>
    names.replace(/(?<=^\{[+#./;?&]?|,)(?![+#./;?&])[^,*:}]+/g, (name) => (name === from ? to : name));
  const renamed = typeof uri === "string" ? withValue(project, path, uri.replace(/\{.*?\}/g, inExpression)) : project;
  return renameReads(renameDeclared(renamed, [...resource, "params"], from, to), resource, {
    within: ["params"],
    from,
    to,
  });
}
