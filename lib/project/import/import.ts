import { FORMAT } from "../format.ts";
import { limitPassed } from "../limits.ts";
import { normalize, parseProject, UnreadableProject } from "../parse.ts";
import { memberOf } from "../values.ts";
import { blockYaml } from "../yaml-text.ts";
import { isDsl, parseDsl } from "./dsl.ts";
import { fromMcpGenerator } from "./mcp-generator.ts";
import { fromMcpgen } from "./mcpgen.ts";
import { Notes } from "./notes.ts";

export interface Imported {
  /** The format's name. */
  from: string;
  /** The project, as YAML, with the notes as its first comments. It may still have problems. */
  text: string;
  /** What could not be kept, one sentence each. */
  notes: string[];
}

/** Gives the text of a file that the imported one names, by its path from that one's folder. */
export type ReadBeside = (path: string) => Promise<string | undefined>;

/** Gives nothing for a file that is in none of the three formats. Throws `UnreadableProject`. */
export async function importProject(input: string, readBeside?: ReadBeside): Promise<Imported | undefined> {
  const notes = new Notes();
  const [from, project] = (await convert(normalize(input), readBeside, notes)) ?? [];
  if (!from) return undefined;
  const limit = limitPassed(project);
  if (limit) throw new UnreadableProject(`${limit.message} ${limit.fix}`, { tooLarge: true });
  const lines = [...notes].map((note) => note.replace(/[\s\p{Cc}]+/gu, " "));
  const comments = lines.length
    ? [`# Imported from ${from}. What differs:`, ...lines.map((line) => `# - ${line}`)]
    : [];
  // Members that are `undefined` go that way.
  const plain: unknown = JSON.parse(JSON.stringify({ format: FORMAT, ...project }));
  return { from, text: `${[...comments, blockYaml(plain)].join("\n")}\n`, notes: lines };
}

async function convert(
  text: string,
  readBeside: ReadBeside | undefined,
  notes: Notes,
): Promise<[string, object] | undefined> {
  const [DSL, GENERATOR] = ["the workflow DSL", "mcpGenerator JSON"];
  if (isDsl(text)) return [DSL, fromMcpGenerator(parseDsl(text), "workflow DSL", notes)];
  const { value } = parseProject(text);
  const has = (key: string): boolean => memberOf(value, key) !== undefined;
  if (has("format")) return undefined;
  if (has("projectName")) return [GENERATOR, fromMcpGenerator(value, GENERATOR, notes)];
  if (has("workflows") || !["spec", "info", "server", "tools"].some(has) || has("openapi")) return undefined;
  return ["mcpgen YAML", await fromMcpgen(value, (path) => readParsed(path, readBeside), notes)];
}

async function readParsed(path: string, readBeside: ReadBeside | undefined): Promise<unknown> {
  const isBeside = !/^(?:\.\.\/|\/|\w+:)/.test(path);
  if (!isBeside)
    throw new UnreadableProject(`It names \`${path}\`, which lies outside its folder. Copy that file there.`);
  const text = await readBeside?.(path);
  if (text === undefined) throw new UnreadableProject(`It needs the file \`${path}\`, which did not come with it.`);
  try {
    return parseProject(text).value;
  } catch (error) {
    if (!(error instanceof UnreadableProject)) throw error;
    throw new UnreadableProject(`In \`${path}\`${error.line ? `, line ${error.line}` : ""}: ${error.message}`);
  }
}
