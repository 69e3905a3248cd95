import { readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { build } from "esbuild";

/** What is the same in every App. It is made once, at build time, so that packaging an App needs no bundler. */
export interface AppSnapshot {
  /** TypeScript, by path in `rc-app/`. */
  sources: Record<string, string>;
  /** Those sources as one script, which declares `shared`, the exports of `index.ts`. */
  bundle: string;
  /** A PNG, in base64. */
  icon: string;
}

export async function snapshotApp(root: string): Promise<AppSnapshot> {
  const folder = join(root, "generator/app/source");
  const paths = (await readdir(folder, { recursive: true })).filter((path) => path.endsWith(".ts")).sort();
  const sources: Record<string, string> = {};
  for (const path of paths) sources[path.replaceAll(sep, "/")] = await portableSource(join(folder, path));
  sources["bridge/protocol.ts"] = await portableSource(join(root, "generator/runtime/bridge/protocol.ts"));
  return { sources, bundle: await bundle(folder), icon: await readFile(join(folder, "icon.png"), "base64") };
}

/** Rocket.Chat's packager takes neither a `.ts` extension nor a `node:` prefix in an import. */
async function portableSource(file: string): Promise<string> {
  return (await readFile(file, "utf8"))
    .replace('from "../../../runtime/bridge/protocol.ts"', 'from "../bridge/protocol"')
    .replace(/from "(?:node:)?(.+?)(?:\.ts)?";/g, 'from "$1";');
}

async function bundle(folder: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: ["index.ts"],
    bundle: true,
    write: false,
    format: "iife",
    globalName: "shared",
    // Each generated project compresses it anew.
    minify: true,
    target: "node14",
    alias: { "node:crypto": "crypto" },
    external: ["crypto", "@rocket.chat/apps-engine/*"],
  });
  return outputFiles.map((file) => file.text).join("");
}
