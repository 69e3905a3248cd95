import { parseProject } from "../../lib/project/parse.ts";
import { generate } from "../generate.ts";
import { inFolder, zipStream } from "../zip.ts";
import { readBody } from "./body.ts";

export async function answerGenerate(request: Request): Promise<Response> {
  const { ok, problems, name, files } = await generate(parseProject(await readBody(request)));
  if (!ok) return Response.json({ ok, problems }, { status: 422 });
  const headers = { "content-type": "application/zip", "content-disposition": attachment(`${name}.zip`) };
  return new Response(await zipStream(inFolder(name, files)), { headers });
}

/** A header holds only ASCII, so a name in another script goes in `filename*`. */
function attachment(file: string): string {
  return `attachment; filename="${file.replace(/[^\w .-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(file)}`;
}
