import * as z from "zod";
import { projectSchema } from "./schema.ts";

/** The format for editors. `public/gantry.schema.json` is this, and a test keeps the two equal. */
export function projectJsonSchema(): object {
  return { title: "Gantry project", ...z.toJSONSchema(projectSchema) };
}
