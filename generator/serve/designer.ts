import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Nothing when the build failed. Next has then said why. */
export async function loadDesigner(root: string): Promise<RequestListener | undefined> {
  // The build scripts are plain JavaScript and stay outside the command's bundle.
  const { buildDesigner, BUILD } = await import(pathToFileURL(join(root, "scripts/build/designer.mjs")).href);
  if (!(await buildDesigner())) return undefined;

  const { config } = JSON.parse(readFileSync(join(BUILD, "required-server-files.json"), "utf8"));
  Object.assign(process.env, {
    // As in Next's own standalone server. That build lacks the code that reads `next.config.mjs`.
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config),
    GANTRY_API_WORKER: join(import.meta.dirname, "api-worker.mjs"),
  });
  const { default: next } = await import("next");
  const designer = next({ dir: root, quiet: true });
  // Even when quiet, Next logs how long its config took. Its warnings and errors do not go through `log`.
  const { log } = console;
  console.log = () => {};
  await designer.prepare().finally(() => {
    console.log = log;
  });
  return designer.getRequestHandler();
}
