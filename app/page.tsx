import type { ReactNode } from "react";
import { Designer } from "../components/designer.tsx";
import type { GalleryItem } from "../components/start/gallery.tsx";
import { triggersOf } from "../components/store/triggers.ts";
import { type Example, examples } from "../lib/draft/examples.ts";
import { parseProject } from "../lib/project/parse.ts";
import { projectSchema } from "../lib/project/schema.ts";

/** Worked out when the page is built, so that the browser needs no parser for it. */
function galleryItem(example: Example): GalleryItem {
  const { workflows } = projectSchema.parse(parseProject(example.text).value);
  const triggers = new Set(workflows.flatMap(triggersOf).map(({ type }) => type));
  return { ...example, triggers: [...triggers], stepCount: workflows.flatMap(({ steps }) => steps).length };
}

export default function Page(): ReactNode {
  return <Designer examples={examples.map(galleryItem)} />;
}
