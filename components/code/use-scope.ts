import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { use } from "react";
import { UNKNOWN } from "../../lib/check/types/forms.ts";
import type { Path } from "../../lib/project/values.ts";
import { ProjectContext } from "../inspector/project-context.ts";
import { useChecking } from "../problems/checking.ts";
import { scopeAt } from "./scope.ts";
import { siteOf } from "./site.ts";

/** What the code at `path` can read. It is a function, since only completing needs the answer. */
export function useScope(path: Path): () => Schema {
  const project = use(ProjectContext);
  const site = siteOf(path);
  return () => (project && site ? scopeAt(project, useChecking.getState().types, site) : UNKNOWN);
}
