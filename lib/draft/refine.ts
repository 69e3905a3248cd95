import type { Source } from "../project/parse.ts";
import { memberOf } from "../project/values.ts";
import { ADVICE, type Job, type Progress } from "./job.ts";
import { refinePrompt, refineRules, sections } from "./prompts.ts";
import { answerIn, type Data, dataIn } from "./reply.ts";
import { isError, type Review, review } from "./review.ts";
import type { Selection } from "./selection.ts";
import { begun, done } from "./stages.ts";
import { choicesOf, stepsIn } from "./uses.ts";
import { counted, quoted } from "./wording.ts";

const MAX_REPAIRS = 3;

/** The last three stages. `written` is a first try that is already at hand. */
export async function* refine(job: Job, selection: Selection, written?: Data): Progress {
  let last: Review | undefined;
  let best: Review | undefined;
  let chat: string | undefined;
  let failure = `The model could not repair it in ${MAX_REPAIRS} tries.`;
  for (let repair = 0; repair <= MAX_REPAIRS && last?.faults.length !== 0; repair++) {
    let data = repair === 0 ? written : undefined;
    if (!data) {
      yield begun("refine", repair === 0 ? "Asking the model" : `Repair ${repair} of ${MAX_REPAIRS}`);
      const prompt = sections(await refinePrompt(job, selection, last), chat && "Reply with the yaml block alone.");
      try {
        chat = await job.ask(refineRules(job, selection, last), prompt);
      } catch (error) {
        // A draft that has been paid for is worth more than none.
        if (!best || !(error instanceof Error)) throw error;
        failure = `Its repair failed. ${error.message}`;
        break;
      }
      data = dataIn(chat);
      const answer = data && answerIn(data);
      if (answer) return answer;
      if (!data || !(data.fault || memberOf(data.value, "workflows"))) continue;
      chat = undefined;
    }
    yield done("refine", repair === 0 ? "Written" : `Written, with ${counted(repair, "repair")}`, { text: data.text });
    last = await review(job, selection, data);
    if (last.source && last.faults.length <= (best?.faults.length ?? Infinity)) best = last;
    const errors = last.problems.filter(isError).length;
    yield done("validate", errors ? counted(errors, "error") : "No errors", { ok: !errors, problems: last.problems });
  }
  if (best?.source) return yield* finalize(job, selection, best, best.source, failure);
  const fault = last ? "wrote no project that can be read." : `wrote no project. It said: ${quoted(chat ?? "")}`;
  return { type: "error", message: `The model ${fault} ${ADVICE}`, problems: last?.problems };
}

async function* finalize(job: Job, selection: Selection, best: Review, source: Source, failure: string): Progress {
  const { problems, faults } = best;
  const { text } = source;
  if (text === job.project?.text) return { type: "error", message: `The model changed nothing. ${ADVICE}` };
  const operations = operationsUsed(selection, source, job.project);
  yield done("finalize", counted(stepsIn(source.value).length, "step"), { ...selection, operations });
  const errors = problems.filter(isError).length;
  if (errors === 0) return { type: "project", text, problems };
  const cause = faults.length > 0 ? failure : "The change did not cause that.";
  return { type: "unfinished", text, problems, message: `The draft has ${counted(errors, "error")}. ${cause}` };
}

/** The model may drop an operation of its outline, or find that it needs another. */
function operationsUsed({ operations }: Selection, source: Source, original?: Source): Selection["operations"] {
  const before = choicesOf(stepsIn(original?.value));
  return choicesOf(stepsIn(source.value)).flatMap((used) => {
    const chosen = operations.find(({ name }) => name === used.name);
    const oldSteps = before.find(({ name }) => name === used.name)?.steps ?? [];
    const steps = used.steps.filter((id) => chosen?.steps.includes(id) || !oldSteps.includes(id));
    // A swap is carried out by now, and binds no later one.
    return steps.length > 0 ? { name: used.name, reason: (chosen ?? used).reason, steps } : [];
  });
}
