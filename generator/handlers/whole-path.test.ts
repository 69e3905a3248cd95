import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { patch } from "../../lib/project/patch.ts";
import { connect } from "../runtime/testing/clients.ts";
import { startWorkspace } from "../runtime/testing/workspace.ts";
import { flow, projectText } from "../testing/projects.ts";
import { contentsOf, put, scratch } from "../testing/scratch.ts";
import { SLOW, serverIn } from "../testing/servers.ts";
import { root, run } from "../testing/spawn.ts";

const gantry = (cwd, ...args) => run(process.execPath, [join(root, "bin/gantry.mjs"), ...args], { cwd });

const ticket = (key) => JSON.stringify({ type: "object", required: [key], properties: { [key]: { type: "string" } } });
const rate = flow(
  "rate",
  [
    {
      id: "own",
      type: "handler",
      name: "score",
      inputMapping: { ticket: "{{params.ticket}}" },
      inputSchema: { type: "object", required: ["ticket"], properties: { ticket: { $ref: "schemas/ticket.json" } } },
      outputSchema: { type: "integer" },
    },
  ],
  { params: { type: "object", required: ["ticket"], properties: { ticket: { $ref: "schemas/ticket.json" } } } },
);
const HANDLER = `import type { HandlerContext, ScoreInput, ScoreOutput } from "../handler-types.ts";

export default async function handle({ ticket }: ScoreInput, { client }: HandlerContext): Promise<ScoreOutput> {
  await client.call("chat.postMessage", { channel: "#general", text: ticket.title });
  return ticket.title.length;
}
`;

test("after a schema changes, tsc points at the handwritten handler, which regeneration kept", SLOW, async () => {
  const base = scratch();
  expect(await gantry(base, "init", "desk")).toMatchObject({ code: 0 });
  const folder = join(base, "desk");
  const started = readFileSync(join(folder, "gantry.yaml"), "utf8");
  put(folder, {
    "gantry.yaml": patch(started, (project) => ({ ...project, workflows: [...project.workflows, rate] })),
    "schemas/ticket.json": ticket("title"),
  });
  expect(await gantry(folder, "generate")).toMatchObject({ code: 0 });
  const { cwd, file, npm, succeeds } = serverIn(folder);
  const workspace = await startWorkspace();
  onTestFinished(workspace.close);
  const buildAndCall = async () => {
    await succeeds("build");
    const { call } = await connect(file, { era: 2025, over: "stdio", env: workspace.env });
    return call("rate", { ticket: { title: "Help" } });
  };
  expect((await buildAndCall()).errors[0].message).toContain("Write it in src/handlers/score.ts");

  put(cwd, { "src/handlers/score.ts": HANDLER });
  await succeeds("typecheck");
  expect(await buildAndCall()).toEqual({ status: "ok", output: { own: 4 } });
  expect(workspace.posted).toEqual(["Help"]);

  put(folder, { "schemas/ticket.json": ticket("subject") });
  expect(await gantry(folder, "generate", "--check")).toMatchObject({
    code: 1,
    err: expect.stringContaining("mcp-server/src/handler-types.ts"),
  });
  expect(await gantry(folder, "generate")).toMatchObject({ code: 0 });
  expect(await gantry(folder, "generate", "--check")).toMatchObject({ code: 0 });
  const { out } = await npm(["run", "typecheck"]);
  expect(new Set(out.match(/^\S+(?=\(\d+,\d+\): error)/gm))).toEqual(new Set(["src/handlers/score.ts"]));
  expect(out).toContain("Property 'title' does not exist on type 'Ticket'");
  expect(readFileSync(join(cwd, "src/handlers/score.ts"), "utf8")).toBe(HANDLER);
});

test("a folder made from schema files regenerates in place, and an edit in it stops the run", SLOW, async () => {
  const [from, out] = [scratch({ "job.json": projectText([rate]), "schemas/ticket.json": ticket("title") }), scratch()];
  expect(await gantry(from, "generate", "job.json", "--out", out)).toMatchObject({ code: 0 });
  expect(await gantry(out, "generate", "--check")).toMatchObject({ code: 0 });

  appendFileSync(join(out, "mcp-server/src/server.ts"), "// mine\n");
  const edited = contentsOf(out);
  for (const more of [[], ["--check"]]) {
    const err = expect.stringContaining("mcp-server/src/server.ts was edited");
    expect(await gantry(out, "generate", ...more)).toMatchObject({ code: 1, err });
  }
  expect(contentsOf(out)).toEqual(edited);
  expect(await gantry(out, "generate", "--force")).toMatchObject({ code: 0 });
  const holders = Object.entries(contentsOf(out)).filter(([, text]) => text.endsWith("// mine\n"));
  expect(holders.map(([path]) => path)).toEqual([expect.stringMatching(/^gantry-backup-.*server\.ts$/)]);
});
