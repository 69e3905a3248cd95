import { answerCatalogUpdate } from "../../../../generator/api/catalog.ts";
import { guarded } from "../../../../generator/api/guard.ts";

export const GET = guarded(answerCatalogUpdate);
