import { hash } from "node:crypto";
import { isRecord } from "../lib/project/values.ts";
import { type Files, oncePerConstant } from "./files.ts";
import { printJson } from "./print.ts";

export const PROJECT_FILE = "gantry.yaml";
/** What was generated, so that regeneration knows its own files. */
export const MANIFEST_FILE = ".gantry-files.json";

export interface Manifest {
  format: 1;
  /** Digests by path. */
  files: Record<string, string>;
  /** Each `package.json` as it was generated, so that what the user has added can be told from the rest. */
  packages: Record<string, unknown>;
}

export const isPackageFile = (path: string): boolean => /^[^/]+\/package\.json$/.test(path);

export const digestOf = oncePerConstant((content): string => hash("sha256", content, "base64url"));

/** Past a byte order mark. */
export function parseJson(content: string | Uint8Array): unknown {
  return JSON.parse(typeof content === "string" ? content : new TextDecoder().decode(content));
}

export function manifestOf(files: Files): Manifest {
  const entries = [...files];
  return {
    format: 1,
    files: Object.fromEntries(entries.map(([path, content]) => [path, digestOf(content)])),
    packages: Object.fromEntries(
      entries.filter(([path]) => isPackageFile(path)).map(([path, content]) => [path, parseJson(content)]),
    ),
  };
}

export function printManifest(files: Files): string {
  return printJson(manifestOf(files));
}

const areDigests = (value: unknown): value is Manifest["files"] =>
  isRecord(value) && Object.values(value).every((digest) => typeof digest === "string");

export function readManifest(bytes: Uint8Array): Manifest | "damaged" | "newer" {
  try {
    const { format, files, packages } = Object(parseJson(bytes));
    if (typeof format === "number" && format > 1) return "newer";
    return format === 1 && areDigests(files) && isRecord(packages) ? { format, files, packages } : "damaged";
  } catch {
    return "damaged";
  }
}
