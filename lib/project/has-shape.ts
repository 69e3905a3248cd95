import { type Project, projectSchema } from "./schema.ts";

/** The quick commands have this compiled ahead of time, by `scripts/build/quick-shape.mjs`. */
export const hasShape = (value: unknown): value is Project => projectSchema.safeParse(value).success;
