import { randomBytes } from "node:crypto";
import JSZip from "jszip";
import { expect, test, vi } from "vitest";
import { type Files, markConstant, zipBytes, zipStream } from "./zip.ts";

const files: Files = new Map<string, string | Uint8Array>([
  ["日本/a.txt", "héllo ".repeat(5000)],
  ["b/icon.png", new Uint8Array([0, 255, 13, 10])],
  ["b/same.txt", "héllo ".repeat(5000)],
]);

test("a zip holds its files and nothing else", async () => {
  const archive = await JSZip.loadAsync(await zipBytes(files), { checkCRC32: true });
  expect(Object.keys(archive.files)).toEqual([...files.keys()]);
  for (const [path, content] of files)
    expect(await archive.file(path)?.async("nodebuffer")).toEqual(Buffer.from(content));
});

test("the bytes depend on neither the date, streaming nor what is constant", async () => {
  const first = await zipBytes(files);
  vi.setSystemTime("2031-05-05");
  for (const content of files.values()) markConstant(content);
  const streams = await Promise.all([zipStream(files), zipStream(files)]);
  vi.useRealTimers();
  for (const stream of streams) expect(new Uint8Array(await new Response(stream).arrayBuffer())).toEqual(first);
});

test("a large zip comes in several chunks, and a download can be given up", async () => {
  const large: Files = new Map(Array.from({ length: 8 }, (_, index) => [`${index}.bin`, randomBytes(40_000)]));
  const abandoned = (await zipStream(large)).getReader();
  const { value } = await abandoned.read();
  await abandoned.cancel();
  const whole = Buffer.from(await new Response(await zipStream(large)).arrayBuffer());
  expect(value?.length).toBeLessThan(whole.length / 2);
  expect(whole.equals(await zipBytes(large))).toBe(true);
});
