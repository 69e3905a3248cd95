import { draft } from "../../lib/draft/draft.ts";
import type { DraftEvent } from "../../lib/draft/stages.ts";
import { isConfigured } from "../../lib/llm/settings.ts";
import { keepSelection } from "../last-selection.ts";
import { readBody } from "./body.ts";
import { readDraftBody } from "./draft-body.ts";
import { forVisitor, operatorsModel, visitorsModel } from "./draft-model.ts";
import { guarded, isLocal } from "./guard.ts";

/** Only the operator's key needs the token. A visitor's own key, and a search without a model, spend nothing of it. */
export async function answerDraft(request: Request): Promise<Response> {
  const { ownKey, ...job } = readDraftBody(await readBody(request));
  if (ownKey) {
    return stream(request, (signal) => draft({ ...job, model: visitorsModel(ownKey), signal }), forVisitor);
  }

  function withOperatorsModel(): Response {
    const model = operatorsModel(request);
    const keep = (event: DraftEvent): DraftEvent => {
      // On the user's own machine, `gantry draft --from-last-selection` can go on from here.
      if (isLocal(request)) keepSelection(event);
      return event;
    };
    return stream(request, (signal) => draft({ ...job, model, signal }), keep);
  }
  return guarded(withOperatorsModel, { token: isConfigured(process.env) })(request);
}

function stream(
  request: Request,
  start: (signal: AbortSignal) => AsyncGenerator<DraftEvent>,
  pass: (event: DraftEvent) => DraftEvent,
): Response {
  const closed = new AbortController();
  const events = start(AbortSignal.any([request.signal, closed.signal]));
  const lines = new ReadableStream<string>({
    async pull(controller) {
      const { done, value } = await events.next();
      if (closed.signal.aborted) return;
      if (done) controller.close();
      else controller.enqueue(`${JSON.stringify(pass(value))}\n`);
    },
    cancel: () => closed.abort(),
  });
  return new Response(lines.pipeThrough(new TextEncoderStream()), {
    // Compression, or a proxy's buffer, would hold the stages back until the end.
    headers: {
      "content-type": "application/x-ndjson",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
