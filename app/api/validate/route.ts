import { guarded } from "../../../generator/api/guard.ts";
import { answerValidate } from "../../../generator/api/validate.ts";

export const POST = guarded(answerValidate, { costly: true });
