import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { inputSchemaOf } from "../../generator/runtime/tools/input-schema.ts";
import { createToolbox, NO_ABILITIES } from "../../generator/runtime/tools/toolbox.ts";
import { allOperations, loadOperation, loadRoutes } from "../../lib/catalog/operations.ts";
import type { Plan } from "../../lib/engine/plan.ts";
import { operationsOf } from "../../lib/rehearsal/operations.ts";

export interface ToolList {
  tools: number;
  tokens: number;
}

export interface Measures {
  own: ToolList;
  /** One tool for each endpoint that the workflows call. */
  used: ToolList;
  /** One tool for each endpoint of the catalog. */
  all: ToolList;
}

let all: Promise<ToolList> | undefined;

/** The server's list is its longest: that for a client with no sampling and no forms, which can include `resume_run`. */
export async function measure(plan: Plan): Promise<Measures> {
  all ??= measureEndpoints(allOperations().map(({ name }) => name));
  return {
    own: sizeOf(await createToolbox(plan, async () => undefined).list(NO_ABILITIES)),
    used: await measureEndpoints(operationsOf(plan.workflows.flatMap(({ steps }) => steps))),
    all: await all,
  };
}

/** Their schemas are trimmed just as a workflow's are, so that the comparison is fair. */
async function measureEndpoints(names: string[]): Promise<ToolList> {
  const endpoints = await Promise.all(Object.keys(await loadRoutes(names)).map((name) => loadOperation(name)));
  return sizeOf(
    endpoints.map(({ name, summary, request }) => ({
      name: name.replace(/[^\w.-]+/g, "_"),
      description: summary,
      inputSchema: inputSchemaOf(request).inputSchema,
    })),
  );
}

function sizeOf(tools: object[]): ToolList {
  // A description may spell a special token, and is still only text.
  return { tools: tools.length, tokens: countTokens(JSON.stringify(tools), { disallowedSpecial: new Set() }) };
}
