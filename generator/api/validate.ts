import { check } from "../../lib/check/check.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { readBody } from "./body.ts";

export async function answerValidate(request: Request): Promise<Response> {
  const { ok, problems } = await check(parseProject(await readBody(request)).value);
  return Response.json({ ok, problems });
}
