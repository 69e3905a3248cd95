import { cpSync, existsSync, readdirSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { MANIFEST_FILE, printManifest } from "../manifest.ts";
import { contentsOf, put, scratch } from "../testing/scratch.ts";
import { changesFor } from "./changes.ts";
import { writeFolder } from "./write.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const OLD = {
  "gantry.yaml": "old\n",
  "README.md": "old\n",
  "mcp-server/src/tools/a.ts": "a\n",
  "rc-app/app.json": "{}\n",
};
const NEW = { "gantry.yaml": "new\n", "README.md": "new\n", "mcp-server/src/tests/b.ts": "b\n" };

const filesOf = (texts: Record<string, string>) => new Map(Object.entries(texts));
const whole = (texts: Record<string, string>) => ({ ...texts, [MANIFEST_FILE]: printManifest(filesOf(texts)) });

test("it makes the folder, and rewrites only what changed", () => {
  const folder = join(scratch(), "a/b");
  writeFolder(folder, filesOf(OLD));
  expect(contentsOf(folder)).toEqual(whole(OLD));
  expect([...writeFolder(folder, filesOf({ ...OLD, "README.md": "x" })).write.keys()]).toEqual(["README.md"]);
});

test("it removes its stale files and their folders, and keeps the user's", () => {
  const mine = { "mcp-server/.env": "MINE=1", "mcp-server/src/tools/mine.ts": "mine" };
  const folder = scratch({ ...whole(OLD), ...mine });
  writeFolder(folder, filesOf(NEW));
  expect(contentsOf(folder)).toEqual({ ...whole(NEW), ...mine });
  expect(existsSync(join(folder, "rc-app"))).toBe(false);
});

test("force keeps a copy of each edited file, and never replaces an earlier copy", () => {
  const folder = scratch(whole(OLD));
  const edits = [
    { "README.md": "first", "rc-app/app.json": "stale" },
    { "README.md": "second" },
    { [MANIFEST_FILE]: "<" },
  ];
  const copies = edits.map((edit) => {
    put(folder, edit);
    return writeFolder(folder, filesOf(NEW), { force: true }).copies;
  });
  expect(copies.map(contentsOf)).toEqual(edits);
  expect(contentsOf(folder)).toMatchObject(whole(NEW));
  expect(existsSync(join(folder, "rc-app"))).toBe(false);
});

test("a folder is up to date when it is unzipped, or checked out with CRLF and without what is built", () => {
  const texts = { ...OLD, "mcp-server/package.json": '{\n"name": "a"\n}\n' };
  const files = filesOf({ ...texts, "rc-app/dist/a.zip": "zip" });
  const zipped = Object.entries({ ...texts, [MANIFEST_FILE]: printManifest(files) });
  const folder = scratch(Object.fromEntries(zipped.map(([path, text]) => [path, text.replaceAll("\n", "\r\n")])));
  const options = { projectFile: join(folder, "gantry.yaml") };
  expect(changesFor(folder, files, options)).toMatchObject({ conflicts: [], outdated: [] });
  put(folder, { "rc-app/dist/a.zip": "from before a pull" });
  expect(changesFor(folder, files, options)).toMatchObject({ conflicts: [], outdated: ["rc-app/dist/a.zip"] });
});

test("line ends that Git changed are no edit", () => {
  const folder = scratch({ ...whole(OLD), "README.md": "old\r\n" });
  writeFolder(folder, filesOf(NEW));
  expect(contentsOf(folder)).toEqual(whole(NEW));
});

test.each<{ given: Record<string, string>; want: string }>([
  { given: { "README.md": "mine" }, want: "README.md was not written by Gantry." },
  { given: { ...whole(OLD), "README.md": "edited" }, want: "README.md was edited since Gantry wrote it." },
  { given: { "mcp-server": "a file" }, want: "mcp-server is not a folder." },
  { given: { "README.md/a": "" }, want: "README.md is not a file." },
  { given: { [MANIFEST_FILE]: "<<<<<<<" }, want: ".gantry-files.json is damaged." },
  {
    given: { [MANIFEST_FILE]: '{"format": 2}' },
    want: ".gantry-files.json was written by a newer Gantry. Upgrade this one.",
  },
  {
    given: { ...whole(OLD), "rc-app/app.json": "edited" },
    want: "rc-app/app.json was edited since Gantry wrote it, and the project no longer has it.",
  },
])("it changes nothing when $want", ({ given, want }) => {
  const folder = scratch(given);
  expect(writeFolder(folder, filesOf(NEW)).conflicts).toEqual([want]);
  expect(contentsOf(folder)).toEqual(given);
});

test("the project's own file is never rewritten, and is no longer Gantry's", () => {
  const folder = scratch(whole(OLD));
  const file = join(folder, "gantry.yaml");
  const before = statSync(file);
  expect(writeFolder(folder, filesOf(NEW), { projectFile: file }).conflicts).toEqual([]);
  expect(statSync(file)).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });
  expect(writeFolder(folder, filesOf(NEW)).conflicts).toEqual(["gantry.yaml was not written by Gantry."]);
});

test("no manifest makes it remove a secret or a file outside the folder", () => {
  const kept = {
    "outside.txt": "x",
    "linked/a.ts": "x",
    "out/mcp-server/.env": "x",
    "out/notes.md": "x",
    "out/mcp-server/src/handlers/a.ts": "x",
  };
  const base = scratch(kept);
  const folder = join(base, "out");
  symlinkSync(join(base, "linked"), join(folder, "rc-app"));
  const claims = ["../outside.txt", "mcp-server/src/../../../outside.txt", join(base, "outside.txt"), "rc-app/a.ts"];
  const claimed = [...claims, "mcp-server/.env", "notes.md", "mcp-server/src/handlers/a.ts"].map(
    (path) => [path, "x"] as const,
  );
  put(folder, { [MANIFEST_FILE]: printManifest(new Map(claimed)) });
  expect(writeFolder(folder, filesOf(NEW))).toMatchObject({ conflicts: [], remove: [] });
  expect(contentsOf(base)).toMatchObject(kept);
});

test("it does not write through a link", () => {
  const [folder, elsewhere] = [scratch(), scratch()];
  symlinkSync(elsewhere, join(folder, "mcp-server"));
  expect(writeFolder(folder, filesOf(NEW)).conflicts).toEqual(["mcp-server is a link."]);
  expect(readdirSync(elsewhere)).toEqual([]);
});

const RENAMES = [0, 1, 2, 3, 4, 5];

test.each(RENAMES)("a fault after %i renames leaves the folder as it was", async (count) => {
  const fs = await vi.importActual<typeof import("node:fs")>("node:fs");
  const folder = scratch(whole(OLD));
  const before = readdirSync(folder, { recursive: true }).sort();
  for (let i = 0; i < count; i++) vi.mocked(renameSync).mockImplementationOnce(fs.renameSync);
  vi.mocked(renameSync).mockImplementationOnce(() => {
    throw new Error("The disk is full.");
  });
  expect(() => writeFolder(folder, filesOf(NEW))).toThrow("The disk is full.");
  expect(contentsOf(folder)).toEqual(whole(OLD));
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(before);
});

test.each(RENAMES)("after a kill at rename %i no file is missing, and any next run succeeds", async (count) => {
  const fs = await vi.importActual<typeof import("node:fs")>("node:fs");
  const [folder, killed] = [scratch(whole(OLD)), scratch()];
  for (let i = 0; i < count; i++) vi.mocked(renameSync).mockImplementationOnce(fs.renameSync);
  vi.mocked(renameSync).mockImplementationOnce((from, to) => {
    cpSync(folder, killed, { recursive: true });
    fs.renameSync(from, to);
  });
  writeFolder(folder, filesOf(NEW));

  const left = contentsOf(killed);
  expect([OLD, NEW].some((texts) => Object.keys(texts).every((path) => /^\S+\n$/.test(left[path] ?? "")))).toBe(true);
  const third = { "gantry.yaml": "third\n", "README.md": "third\n" };
  expect(writeFolder(killed, filesOf(third)).conflicts).toEqual([]);
  expect(contentsOf(killed)).toEqual(whole(third));
});
