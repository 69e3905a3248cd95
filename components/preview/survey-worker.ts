import { loadRoutes } from "../../lib/catalog/operations.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { operationsOf } from "../../lib/rehearsal/operations.ts";
import type { Routes } from "../../lib/rocketchat/route.ts";
import { check } from "../api/check.ts";
import { messageOf } from "../store/notice.ts";
import type { Measures } from "./measure.ts";

/** It comes in parts, since the tokenizer takes a while to load. */
export interface Survey {
  routes?: Routes;
  measures?: Measures;
  failure?: string;
}

const tell = (part: Survey): void => postMessage(part);

async function survey(text: string): Promise<void> {
  const { plan } = await check(parseProject(text).value);
  if (!plan) throw new Error("The project has errors.");
  tell({ routes: await loadRoutes(operationsOf(plan.workflows.flatMap(({ steps }) => steps))) });
  tell({ measures: await (await import("./measure.ts")).measure(plan) });
}

addEventListener("message", ({ data: text }: MessageEvent<string>) => {
  survey(text).catch((error) => tell({ failure: messageOf(error) }));
});
