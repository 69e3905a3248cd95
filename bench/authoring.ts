import { readFileSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer";
import { against, medians, ms, printHead, printRow } from "./measure.ts";
import { bareNode, connect, gantry } from "./processes.ts";

const JOB =
  "When a new user is created, add them to channels by role, send a welcome DM, and post a checklist in a new private room.";
const CHOSEN = {
  operationIds: ["users.info", "anyRoom.invite", "groups.create", "chat.postMessage"],
  eventInterfaces: ["IPostUserCreated"],
};

/** Measures a search as a whole process, and what an agent reads and writes to author the onboarding server. */
export async function benchAuthoring(folder: string): Promise<void> {
  const [floor = 0, search = 0] = await medians(11, [bareNode, () => gantry("search", JOB, "--limit", "20")]);
  printHead("Bare Node", "`gantry search`");
  printRow(ms(floor), against(floor, search));

  const project = readFileSync("examples/onboarding.yaml", "utf8");
  const { child, request, call } = await connect("scripts/mcp.mjs", { GANTRY_CACHE: folder });
  try {
    const texts = [
      JSON.stringify((await request("tools/list")).tools),
      await call("get_capability_guide", { query: JOB }),
      await call("get_endpoint_schemas", CHOSEN),
      project,
      await call("generate", { project, outputDir: join(folder, "authored") }),
    ];
    printHead("Tokens: the tools", "The guide", "The signatures", "The project", "`generate`'s answer", "In all");
    printRow(...[...texts, texts.join("")].map((text) => String(countTokens(text))));
  } finally {
    child.kill();
  }
}
