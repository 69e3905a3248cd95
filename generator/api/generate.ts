import { readBody } from "./body.ts";
import { inWorker } from "./jobs/lanes.ts";

/** The zip is whole before it streams out, so that a slow client holds no worker. */
export async function answerGenerate(request: Request): Promise<Response> {
  const made = await inWorker("generate", await readBody(request));
  if (!made.ok) return Response.json(made, { status: 422 });
  const headers = { "content-type": "application/zip", "content-disposition": attachment(`${made.name}.zip`) };
  return new Response(made.zip, { headers });
}

/** A header holds only ASCII, so a name in another script goes in `filename*`. */
function attachment(file: string): string {
  return `attachment; filename="${file.replace(/[^\w .-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(file)}`;
}
