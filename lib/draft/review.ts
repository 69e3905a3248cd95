import { check } from "../check/check.ts";
import { parseProject, type Source } from "../project/parse.ts";
import type { Problem } from "../project/problem.ts";
import { isRecord } from "../project/values.ts";
import type { Job } from "./job.ts";
import type { Data } from "./reply.ts";
import { meaningOf, revise, withNewAppId } from "./revise.ts";
import type { Selection } from "./selection.ts";
import { choicesOf, stepsIn } from "./uses.ts";

/** One try of the model's, checked. */
export interface Review {
  written: string;
  /** The project as it would be handed over, which is what paths point into. Absent when the reply cannot be read. */
  source?: Source;
  problems: Problem[];
  /** The errors for the model to repair. Those that a project had before its change are not its business. */
  faults: Problem[];
}

export const isError = ({ severity }: Problem): boolean => severity === "error";

export async function review({ project }: Job, selection: Selection, { text, value, fault }: Data): Promise<Review> {
  if (!isRecord(value)) {
    const problems = [errorOf("unreadable", fault ?? "A project is a mapping, with `workflows`.")];
    return { written: text, problems, faults: problems };
  }
  const source = parseProject(project ? revise(project, value) : withNewAppId(meaningOf(parseProject(text))));
  const problems = [...ignoredSwaps(selection, source), ...(await check(source.value)).problems];
  const old = new Set(project && (await check(project.value)).problems.map(({ message }) => message));
  const faults = problems.filter((problem) => isError(problem) && !old.has(problem.message));
  return { written: text, source, problems, faults };
}

function ignoredSwaps({ operations }: Selection, { value }: Source): Problem[] {
  const called = choicesOf(stepsIn(value));
  return operations
    .filter(({ name, replaces, steps }) => {
      const stays = called.some((one) => one.name === replaces && one.steps.some((id) => steps.includes(id)));
      return replaces && (stays || !called.some((one) => one.name === name));
    })
    .map(({ name, replaces }) => errorOf("swap-ignored", `\`${name}\` has not taken the place of \`${replaces}\`.`));
}

function errorOf(code: string, message: string): Problem {
  return { severity: "error", code, path: "", message };
}
