import { search } from "../../lib/catalog/search.ts";
import { currentUpdate } from "../../lib/catalog/update.ts";
import { Refusal } from "./refusal.ts";

export function answerCatalog(request: Request): Response {
  const { searchParams } = new URL(request.url);
  const [text, limit] = [searchParams.get("q"), searchParams.get("limit")];
  if (text === null) throw new Refusal(400, "bad-query", "Say what to look for, as in /api/catalog?q=invite+a+user.");
  if (limit === null) return Response.json(search(text));
  if (!/^[1-9]\d*$/.test(limit)) throw new Refusal(400, "bad-query", "`limit` must be a whole number, 1 or more.");
  return Response.json(search(text, Number(limit)));
}

/** For the designer, which checks and searches in the browser. */
export function answerCatalogUpdate(): Response {
  return Response.json(currentUpdate(), { headers: { "cache-control": "no-store" } });
}
