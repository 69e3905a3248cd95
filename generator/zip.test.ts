import JSZip from "jszip";
import { expect, test, vi } from "vitest";
import { type Files, markConstant } from "./files.ts";
import { zipBytes } from "./zip.ts";

const files: Files = new Map<string, string | Uint8Array>([
  ["日本/a.txt", "héllo ".repeat(5000)],
  ["b/icon.png", new Uint8Array([0, 255, 13, 10])],
  ["b/same.txt", "héllo ".repeat(5000)],
]);

test("a zip holds its files and nothing else", async () => {
  const archive = await JSZip.loadAsync(zipBytes(files), { checkCRC32: true });
  expect(Object.keys(archive.files)).toEqual([...files.keys()]);
  for (const [path, content] of files)
    expect(await archive.file(path)?.async("nodebuffer")).toEqual(Buffer.from(content));
});

test("the bytes depend on neither the date, the time zone nor what is constant", async () => {
  const first = zipBytes(files);
  for (const content of files.values()) markConstant(content);
  expect([zipBytes(files), zipBytes(files)]).toEqual([first, first]);

  vi.setSystemTime("2031-05-05");
  vi.stubEnv("TZ", "Pacific/Kiritimati");
  vi.resetModules();
  expect((await import("./zip.ts")).zipBytes(files)).toEqual(first);
});
