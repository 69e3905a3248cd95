import { createContext } from "react";
import type { Project } from "../../lib/project/schema.ts";

/** The project that the forms show, for fields that depend on more than their own value. */
export const ProjectContext = createContext<Project | undefined>(undefined);
