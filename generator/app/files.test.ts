import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import JSZip from "jszip";
import { expect, test } from "vitest";
import { scratch } from "../testing/scratch.ts";
import { root, run } from "../testing/spawn.ts";
import { appFiles } from "./files.ts";
import { command, EVENTS, endpoint, planWith } from "./testing/plans.ts";

const AWKWARD = '"); throw `${1}` */ \\';
const everything = planWith([
  ...EVENTS,
  { type: "event", event: "IPostMessageDeleted", includeOwn: true },
  command("poll", { description: AWKWARD }),
  endpoint("ci/done", ["GET", "POST"]),
]);

async function manifestOf(plan) {
  return JSON.parse((await appFiles(plan, undefined)).get("rc-app/app.json"));
}

test("a project without an event, a command or an App webhook has no App", async () => {
  const triggers = [{ type: "tool" }, { type: "schedule" }, { ...endpoint("ci"), app: false }];
  expect((await appFiles(planWith(triggers), undefined)).size).toBe(0);
});

test.each([
  { given: "IPostUserCreated", want: ["persistence", "scheduler"] },
  { given: "IPreMessageSentModify", want: [] },
  { given: "IPreMessageSentPrevent", want: ["message.write"] },
  { given: "IUIKitInteractionHandler", want: [] },
  { given: command("poll"), want: ["slashcommand", "message.write"] },
  { given: endpoint("ci"), want: ["api"] },
])("$given asks for networking and $want", async ({ given, want }) => {
  expect((await manifestOf(planWith([given]))).permissions).toEqual(["networking", ...want].map((name) => ({ name })));
});

test("the App implements each event of the project once, and no other", async () => {
  const manifest = await manifestOf(planWith(["IPostUserCreated", "IPostMessageSent", "IPostUserCreated"]));
  expect(manifest.implements).toEqual(["IPostMessageSent", "IPostUserCreated"]);
});

test.each([
  { given: "2.1.0-beta.1", want: "2.1.0-beta.1" },
  { given: "spring", want: "1.0.0" },
])("the version $given becomes $want", async ({ given, want }) => {
  expect((await manifestOf(planWith(["IPostUserCreated"], { version: given }))).version).toBe(want);
});

test("the same project gives the same bytes", async () => {
  expect(await appFiles(everything, undefined)).toEqual(await appFiles(everything, undefined));
});

test("the package holds the class of the source, without its types", async () => {
  const files = await appFiles(everything, undefined);
  const zip = await JSZip.loadAsync(files.get("rc-app/dist/watcher.zip"));
  const classIn = (code, loader) =>
    transformSync(code.slice(code.indexOf("class WatcherApp")), { loader, minifyWhitespace: true }).code;
  expect(Object.keys(zip.files)).toEqual(["app.json", "WatcherApp.js", "icon.png"]);
  expect(await zip.file("app.json").async("text")).toBe(files.get("rc-app/app.json"));
  const script = await zip.file("WatcherApp.js").async("text");
  expect(classIn(script, "js")).toBe(classIn(files.get("rc-app/WatcherApp.ts"), "ts"));
});

test.each([
  { what: "every event", given: everything },
  { what: "no event", given: planWith([command("poll")]) },
])("the source type-checks against the Apps-Engine, with $what", async ({ given }) => {
  const folder = scratch(Object.fromEntries(await appFiles(given, undefined)));
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  const compiler = ["node_modules/typescript/bin/tsc", "--project", join(folder, "rc-app")];
  expect(await run(process.execPath, compiler)).toMatchObject({ out: "", code: 0 });
});
