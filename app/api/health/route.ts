import { guarded } from "../../../generator/api/guard.ts";

export const GET = guarded(() => Response.json({ ok: true }));
