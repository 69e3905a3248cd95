import { guarded } from "../../../../generator/api/guard.ts";
import { answerRelay } from "../../../../generator/api/live.ts";

export const POST = guarded(answerRelay, { token: true });
