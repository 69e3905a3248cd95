import { createHash } from "node:crypto";
import * as z from "zod";
import { printJson } from "./print.ts";
import type { Files } from "./zip.ts";

export const PROJECT_FILE = "gantry.yaml";
/** What was generated, so that regeneration knows its own files. */
export const MANIFEST_FILE = ".gantry-files.json";

const manifestSchema = z.object({ files: z.record(z.string(), z.string()) });

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url");
}

export function printManifest(files: Files): string {
  return printJson({ files: Object.fromEntries([...files].map(([path, content]) => [path, digestOf(content)])) });
}

/** Digests by path. It throws for anything but a manifest. */
export function parseManifest(bytes: Uint8Array): Map<string, string> {
  return new Map(Object.entries(manifestSchema.parse(JSON.parse(new TextDecoder().decode(bytes))).files));
}
