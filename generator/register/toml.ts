import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { serverKeyOf, snippetFor, tomlPairsFor } from "../../lib/clients/snippet.ts";
import { appended, RegisterError, type Registration, type Settings, spliced } from "./settings.ts";

type Definition = { path: (string | number)[]; value?: AST.TOMLContentNode };

export function readToml(text: string, { client, projectName, serverFile }: Registration): Settings {
  const key = serverKeyOf(projectName);
  const definitions = definitionsIn(parse(text).body[0].body, []);
  const under = (...path: string[]): Definition[] =>
    definitions.filter((definition) => path.every((name, index) => definition.path[index] === name));
  const valueAt = (...path: string[]): Definition["value"] =>
    under(...path).find((definition) => definition.path.length === path.length)?.value;

  const section = valueAt(client.section);
  const isList = under(client.section).some(({ path }) => typeof path[1] === "number");
  if (isList || (section && section.type !== "TOMLInlineTable"))
    throw new RegisterError(`its "${client.section}" is not a table`);
  const list = valueAt(client.section, key, "args");
  const args = (list?.type === "TOMLArray" ? list.elements : []).map((element) => ({
    value: getStaticTOMLValue(element),
    start: element.range[0],
    end: element.range[1],
  }));
  return {
    args: under(client.section, key).length > 0 ? args : undefined,
    withEntry() {
      if (!section) return appended(text, snippetFor(client, projectName, serverFile), "\n");
      // An inline table cannot be extended from outside its braces.
      const inside = section.range[0] + 1;
      const entry = ` ${key} = { ${tomlPairsFor(client, serverFile).join(", ")} }`;
      return spliced(text, inside, inside, entry + (section.body.length > 0 ? "," : " "));
    },
  };
}

function parse(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new RegisterError(`line ${error.lineNumber} is not valid TOML (${error.message})`);
  }
}

/** Each table and value with its whole path, whether a header, a dotted key or an inline table spells that. */
function definitionsIn(nodes: (AST.TOMLTable | AST.TOMLKeyValue)[], above: Definition["path"]): Definition[] {
  return nodes.flatMap((node) => {
    if (node.type === "TOMLTable") return [{ path: node.resolvedKey }, ...definitionsIn(node.body, node.resolvedKey)];
    const { key, value } = node;
    const path = [...above, ...getStaticTOMLValue(key)];
    return [{ path, value }, ...(value.type === "TOMLInlineTable" ? definitionsIn(value.body, path) : [])];
  });
}
