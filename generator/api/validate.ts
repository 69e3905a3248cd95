import { readBody } from "./body.ts";
import { inWorker } from "./jobs/lanes.ts";

export async function answerValidate(request: Request): Promise<Response> {
  return Response.json(await inWorker("validate", await readBody(request)));
}
