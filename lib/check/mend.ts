import { applyFix } from "../project/fix.ts";
import { parseProject } from "../project/parse.ts";
import type { Problem } from "../project/problem.ts";
import { check } from "./check.ts";

/** One fix can uncover the next, but each takes a check of the whole project. */
const MOST_FIXES = 200;

/** Makes the edits that are `sure`, one at a time, since each can move the places of the others. */
export async function mend(original: string): Promise<{ text: string; fixed: Problem[] }> {
  let { text } = parseProject(original);
  const fixed: Problem[] = [];
  const tried = new Set<string>();
  while (tried.size < MOST_FIXES) {
    const { problems } = await check(parseProject(text).value);
    const problem = problems.find((one) => one.edit?.sure && !tried.has(JSON.stringify(one)));
    if (!problem) break;
    tried.add(JSON.stringify(problem));
    const next = applyFix(text, problem);
    if (next !== text) fixed.push(problem);
    text = next;
  }
  return { text, fixed };
}
