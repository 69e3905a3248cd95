import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildExamples } from "../build-examples.mjs";
import { root, stampOf } from "./stamp.mjs";

const built = join(root, ".built");
const RUNTIME_FOLDERS = ["engine", "events", "expression", "llm", "practice", "rocketchat", "trial"].map(
  (name) => `lib/${name}`,
);

/** Writes the JSON modules through which source files reach code that has no file system. */
export async function buildSnapshots() {
  mkdirSync(built, { recursive: true });
  buildExamples();
  await refresh("app", ["generator/app", "generator/runtime"], async () =>
    (await import("../../generator/app/snapshot.ts")).snapshotApp(root),
  );
  await refresh("runtime", [...RUNTIME_FOLDERS, "generator/runtime", "generator/server/shipped"], async () =>
    (await import("./runtime.mjs")).snapshotRuntime(),
  );
}

/** The stamp is inside the file, and the file appears whole, so any number of processes can do this at once. */
async function refresh(name, sources, make) {
  const file = join(built, `${name}.json`);
  const stamp = stampOf([...sources, "scripts/build", "package-lock.json"]);
  if (existsSync(file) && JSON.parse(readFileSync(file, "utf8")).stamp === stamp) return;
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ stamp, ...(await make()) }));
  renameSync(draft, file);
}
