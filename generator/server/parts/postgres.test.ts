import { describe, expect, onTestFinished, test } from "vitest";
import { bin, postgresFixture, sql } from "../../runtime/store/postgres/testing/fixture.ts";
import { AUTHORIZATION, launch, launchHttp, TOKEN, until } from "../../runtime/testing/processes.ts";
import { startWorkspace } from "../../runtime/testing/workspace.ts";
import { filesOf, flow, projectText, say } from "../../testing/projects.ts";
import { SLOW, serverOf } from "../../testing/servers.ts";

const counts = flow(
  "counts",
  [say("first", "first {{state}}"), say("last", "last {{state}}", { dependsOn: ["first"] })],
  {
    triggers: [{ type: "webhook", path: "counts" }, { type: "tool" }],
    state: { key: "all", default: 0, update: "{{state + 1}}" },
  },
);

test.each([
  { workflows: [counts], postgres: true, want: ["pg", "pg-boss"] },
  { workflows: [counts], postgres: false, want: [] },
  { workflows: [flow("plain")], postgres: true, want: [] },
])("$workflows.0.name with postgres: $postgres has the packages $want", async ({ workflows, postgres, want }) => {
  const files = await filesOf(projectText(workflows, { postgres }));
  const { dependencies } = JSON.parse(files.get("mcp-server/package.json"));
  expect(Object.keys(dependencies).filter((name) => name.startsWith("pg"))).toEqual(want);
  expect([...files.keys()].some((path) => path.includes("postgres"))).toBe(want.length > 0);
});

test.each([
  { workflow: counts, code: 1, want: "Add `postgres: true` to the project" },
  { workflow: flow("plain"), code: 0, want: "DATABASE_URL is not used" },
])("without the packages, $workflow.name says so when given DATABASE_URL", SLOW, async ({ workflow, code, want }) => {
  const { file, succeeds } = await serverOf(projectText([workflow]));
  await succeeds("build");
  const { child, output, exitCode } = launch([file], { DATABASE_URL: "hunter2" });
  child.stdin.end();
  expect([await exitCode, output.stderr]).toEqual([code, expect.stringContaining(want)]);
  expect(output.stderr).not.toContain("hunter2");
});

describe.skipIf(!bin)("with PostgreSQL", () => {
  const postgres = postgresFixture();

  test("a run that began on the embedded store is moved, and ends on one of two servers", SLOW, async () => {
    const { cwd, file, succeeds } = await serverOf(projectText([counts], { postgres: true }));
    await Promise.all([succeeds("build"), succeeds("typecheck")]);
    const workspace = await startWorkspace();
    onTestFinished(workspace.close);
    const DATABASE_URL = await postgres.newDatabase();
    const env = { ...workspace.env, WEBHOOK_SECRET: TOKEN };
    const post = (url) => fetch(url, { method: "POST", headers: AUTHORIZATION, body: "{}" });
    async function command(name, ...args) {
      const { exitCode, output } = launch([`${cwd}/dist/${name}.mjs`, ...args], { DATABASE_URL });
      return `${await exitCode} ${output.stdout}${output.stderr}`;
    }

    expect(await command("move-store")).toMatch(/^1 There is no embedded store/);
    const bare = launch([file, "--http"], { ...env, DATABASE_URL: DATABASE_URL.replace(/:[^:]*@/, "@") });
    expect([await bare.exitCode, bare.output.stderr]).toEqual([1, expect.stringContaining("wants a password")]);
    const old = await launchHttp(file, env);
    const release = workspace.hold();
    await post(`${old.url}/hooks/counts`);
    await until(() => workspace.posted.length === 1);
    expect(await command("move-store")).toMatch(/^1 .*a server uses it/);
    old.child.kill("SIGTERM");
    await until(() => fetch(`${old.url}/health`).then(() => false, Boolean));
    release();
    await old.exitCode;
    const early = launch([file, "--http"], { ...env, DATABASE_URL });
    expect([await early.exitCode, early.output.stderr]).toEqual([1, expect.stringContaining("npm run move-store")]);
    expect(await command("move-store")).toMatch(/^0 .*Runs: 1, of which 1 will go on. State values: 1/s);
    expect(await command("move-store")).toMatch(/^0 .*has been moved already/);

    const servers = await Promise.all([0, 1].map(() => launchHttp(file, { ...env, DATABASE_URL })));
    await Promise.all(servers.map(({ url }) => post(`${url}/call/counts`)));
    await until(async () => (await sql(DATABASE_URL, "SELECT FROM gantry.runs WHERE status = 'ok'")).length === 3);
    expect(workspace.posted.sort()).toEqual(["first 0", "first 1", "first 2", "last 0", "last 1", "last 2"]);
    expect(JSON.parse((await command("runs", "--json")).slice(2))).toHaveLength(3);
    for (const { child } of servers) child.kill("SIGTERM");
    expect(await Promise.all(servers.map(({ exitCode }) => exitCode))).toEqual([0, 0]);
  });
});
