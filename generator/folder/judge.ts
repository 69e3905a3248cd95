import { isDeepStrictEqual } from "node:util";
import { memberOf } from "../../lib/project/values.ts";
import { digestOf, isPackageFile, type Manifest, parseJson } from "../manifest.ts";
import { printJson } from "../print.ts";
import { mergePackage } from "./package-file.ts";

export interface Verdict {
  /** What is to take the file's place. Without it, the file is up to date. */
  content?: string | Uint8Array;
  /** Why that would lose the user's work, as the rest of a sentence. */
  loss?: string;
}

export const EDITED = "was edited since Gantry wrote it";

/** Git ignores what is built, so a checkout lacks it, and after a pull it is older than the manifest. */
export const isBuilt = (path: string): boolean => path.startsWith("rc-app/dist/");

/** What is to become of a file that is in the way of a generated one. */
export function judge(path: string, present: Buffer, content: string | Uint8Array, records: Manifest[]): Verdict {
  if (matches(present, [digestOf(content)])) return {};
  if (isGantrys(path, present, records)) return { content };
  if (!records.some(({ files }) => memberOf(files, path))) return { content, loss: "was not written by Gantry" };
  return isPackageFile(path) ? judgePackage(path, present, content, records) : { content, loss: EDITED };
}

export function isGantrys(path: string, present: Buffer, records: Manifest[]): boolean {
  const digests = records.flatMap(({ files }) => memberOf(files, path) ?? []);
  return (isBuilt(path) && digests.length > 0) || matches(present, digests);
}

function judgePackage(path: string, present: Buffer, content: string | Uint8Array, records: Manifest[]): Verdict {
  let mine: unknown;
  try {
    mine = parseJson(present);
  } catch {
    return { content, loss: `${EDITED}, and is not JSON` };
  }
  const { value, clashes } = records
    .map(({ packages }) => mergePackage(packages[path], mine, parseJson(content)))
    .reduce((best, merged) => (merged.clashes.length < best.clashes.length ? merged : best));
  if (isDeepStrictEqual(value, mine)) return {};
  return { content: printJson(value), ...(clashes.length > 0 && { loss: `${EDITED}, at ${clashes.join(", ")}` }) };
}

/** Git on Windows changes line ends as it checks files out, and that is no edit. */
function matches(bytes: Buffer, digests: unknown[]): boolean {
  return (
    digests.includes(digestOf(bytes)) ||
    digests.includes(digestOf(new TextDecoder().decode(bytes).replaceAll("\r\n", "\n")))
  );
}
