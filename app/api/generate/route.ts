import { answerGenerate } from "../../../generator/api/generate.ts";
import { guarded } from "../../../generator/api/guard.ts";

export const POST = guarded(answerGenerate, { costly: true });
