import { guarded } from "../../../../generator/api/guard.ts";
import { answerWorkspace } from "../../../../generator/api/live.ts";

export const POST = guarded(answerWorkspace, { token: true });
