import type { Host } from "../host.ts";
import { messageOf } from "../log.ts";
import { toolResultOf } from "../runs/result.ts";
import { isRecord } from "../tools/subschemas.ts";

/** `POST /call/<tool>`. Any result is a 200, a failed one too: a caller that retried on a 5xx would repeat writes. */
export async function callOverHttp(host: Host, request: Request): Promise<Response> {
  const name = new URL(request.url).pathname.slice("/call/".length);
  if (!host.toolbox.has(name)) return refuse(404, `No tool is named ${JSON.stringify(name)}. /tools names them all.`);
  let args: unknown;
  try {
    args = JSON.parse((await request.text()) || "{}");
  } catch (error) {
    return refuse(400, `The body is not JSON: ${messageOf(error)}`);
  }
  if (!isRecord(args)) return refuse(400, "The body must be a JSON object of the tool's arguments.");
  const runner = await host.runner();
  return Response.json(toolResultOf(await runner.call({ name, args }, { signal: request.signal })));
}

function refuse(status: number, error: string): Response {
  return Response.json({ error }, { status });
}
