import * as z from "zod";
import { findOperation } from "../catalog/operations.ts";
import { TOPICS } from "./guide.ts";

const operationName = z
  .string()
  .refine((name) => findOperation(name), { error: ({ input }) => `The catalog has no operation \`${input}\`.` });

/** All that the first five stages decide. The last three can run from it alone. */
export const selectionSchema = z.object({
  version: z.literal(1, "It is from another version of Gantry."),
  prompt: z.string(),
  /** It outlines a change, and means nothing without the project that it was made for. */
  isChange: z.boolean(),
  workflows: z.array(
    z.object({
      name: z.string(),
      /** A trigger's type, or an event's name. */
      triggers: z.array(z.string()),
      steps: z.array(z.object({ id: z.string(), type: z.string(), does: z.string() })),
    }),
  ),
  topics: z.array(z.enum(TOPICS)),
  operations: z.array(
    z.object({
      name: operationName,
      reason: z.string(),
      /** The ids of the steps that call it. */
      steps: z.array(z.string()),
      /** The user swapped it in for this operation, so the model may not choose otherwise. */
      replaces: z.string().optional(),
    }),
  ),
});

export type Selection = z.infer<typeof selectionSchema>;
export type Choice = Selection["operations"][number];
