import * as z from "zod";
import { projectNameOf } from "../name.ts";
import { UnreadableProject } from "../unreadable.ts";
import { pointerOf } from "../values.ts";

/** What an import could not keep, one sentence each. */
export class Notes extends Set<string> {
  /** `rest` is what is left of `subject` once all that has a meaning here is taken out. */
  leftOut(rest: object, subject: string): void {
    for (const key of Object.keys(rest)) this.add(`\`${key}\` of ${subject} is left out: Gantry has nothing like it.`);
  }
}

/** Holds a foreign file to its format's shape. */
export function shaped<Shape extends z.ZodType>(shape: Shape, value: unknown, format: string): z.infer<Shape> {
  const { data, error } = z.safeParse(shape, value);
  if (!error) return data;
  const faults = error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${pointerOf(path.map(String)) || "/"}: ${message}.`);
  throw new UnreadableProject(`This is not valid ${format}. ${faults.join(" ")}`);
}

export function importName(name: string, notes: Notes): string {
  const allowed = projectNameOf(name);
  if (allowed !== name) notes.add(`The name \`${name}\` cannot be a folder's, and became \`${allowed}\`.`);
  return allowed;
}
