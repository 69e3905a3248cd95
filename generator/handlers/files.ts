import type { Plan } from "../../lib/engine/plan.ts";
import type { Files } from "../files.ts";
import { printString } from "../print.ts";
import type { Typed } from "./types.ts";
import { handlersOf } from "./uses.ts";

/** What handlers add to `mcp-server/`. `src/handlers/` is the user's: the build fills it from `src/stubs/`. */
export async function handlerFiles(plan: Plan): Promise<Files> {
  const signatures = handlersOf(plan);
  if (signatures.length === 0) return new Map();
  // Its library brings Prettier, which no other project should wait for.
  const { handlerTypes } = await import("./types.ts");
  const { handlers, source } = await handlerTypes(signatures);
  return new Map([
    ["src/handler-types.ts", source],
    ["src/run-handler.ts", runnerSource(handlers)],
    ...handlers.map((handler) => [`src/stubs/${handler.name}.ts`, stubSource(handler)] as const),
  ]);
}

/** It holds each function against its types, even one that its author has stripped of them. */
function runnerSource(handlers: Typed[]): string {
  const loaders = handlers.map(
    ({ name, input, output }) =>
      `  ${printString(name)}: (() => import(${printString(`./handlers/${name}.ts`)})) satisfies HandlerLoader<types.${input}, types.${output}>,\n`,
  );
  return `import { type HandlerLoader, handlerRunner } from "./engine/handler.ts";
import type * as types from "./handler-types.ts";

export const runHandler = handlerRunner({
${loaders.join("")}});
`;
}

function stubSource({ name, input, output }: Typed): string {
  const unwritten = `The handler ${name} is not implemented. Write it in src/handlers/${name}.ts, and build again.`;
  return `// The copy in src/handlers/ is yours: Gantry never changes it. Its types follow the schemas in gantry.yaml.
import type { HandlerContext, ${input}, ${output} } from "../handler-types.ts";

export default async function handle(input: ${input}, context: HandlerContext): Promise<${output}> {
  throw new Error(${printString(unwritten)});
}
`;
}
