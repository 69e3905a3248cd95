// What the costly routes compute. It runs in a worker, so that the server goes on answering.
import { check } from "../../../lib/check/check.ts";
import { parseProject, UnreadableProject } from "../../../lib/project/parse.ts";
import type { Problem } from "../../../lib/project/problem.ts";
import { adoptUpdate } from "../../catalog/cache.ts";
import { inFolder } from "../../files.ts";
import { generate } from "../../generate.ts";
import { zipBytes } from "../../zip.ts";
import { type Refused, refusalOf } from "../refusal.ts";

export interface Results {
  validate: { ok: boolean; problems: Problem[] };
  generate: { ok: false; problems: Problem[] } | { ok: true; name: string; zip: Uint8Array<ArrayBuffer> };
}

export type JobName = keyof Results;

/** An error loses its class between threads, so a refusal crosses as data. */
export type Ending<Name extends JobName> = { result: Results[Name] } | { refused: Refused };

const JOBS: { [Name in JobName]: (text: string) => Promise<Results[Name]> } = {
  async validate(text) {
    const { ok, problems } = await check(parseProject(text).value);
    return { ok, problems };
  },
  async generate(text) {
    const { ok, problems, name, files } = await generate(parseProject(text));
    return ok ? { ok, name, zip: zipBytes(inFolder(name, files)) } : { ok, problems };
  },
};

export async function runJob<Name extends JobName>(name: Name, text: string): Promise<Ending<Name>> {
  adoptUpdate();
  try {
    return { result: await JOBS[name](text) };
  } catch (error) {
    if (!(error instanceof UnreadableProject)) throw error;
    const { status, code, message } = refusalOf(error);
    return { refused: { status, code, message } };
  }
}
