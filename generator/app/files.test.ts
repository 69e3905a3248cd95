import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import JSZip from "jszip";
import { expect, test } from "vitest";
import { scratch } from "../testing/scratch.ts";
import { root, run } from "../testing/spawn.ts";
import { appFiles } from "./files.ts";
import { POST_EVENTS, planWith } from "./testing/plans.ts";

const everything = planWith([...POST_EVENTS, { type: "event", event: "IPostMessageDeleted", includeOwn: true }]);

async function manifestOf(plan) {
  return JSON.parse((await appFiles(plan, undefined)).get("rc-app/app.json"));
}

test("a project without an event has no App", async () => {
  expect((await appFiles(planWith([{ type: "tool" }]), undefined)).size).toBe(0);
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

test("the source type-checks against the Apps-Engine, with every post-event", async () => {
  const folder = scratch(Object.fromEntries(await appFiles(everything, undefined)));
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  const compiler = ["node_modules/typescript/bin/tsc", "--project", join(folder, "rc-app")];
  expect(await run(process.execPath, compiler)).toMatchObject({ out: "", code: 0 });
});
