import * as z from "zod";

const request = z.string().trim().min(1);
const listSchema = z.array(z.union([request, z.object({ request }).transform((entry) => entry.request)]));

/** One request a line, with `#` and a space before a comment; or a JSON list of texts, or of objects with `request`. */
export function requestsIn(file: string): string[] {
  const text = file.trim();
  if (!/^\[\s*["{\]]/.test(text)) {
    const lines = text.split(/[\r\n]+/).map((line) => line.trim());
    return lines.filter((line) => line && !/^#(\s|$)/.test(line));
  }
  const { data, error } = listSchema.safeParse(JSON.parse(text));
  if (data) return data;
  throw new Error(`Entry ${Number(error.issues[0]?.path[0]) + 1} is neither a text nor an object with \`request\`.`);
}
