import type { ReactNode } from "react";
import { Designer } from "../components/designer.tsx";
import { examples } from "../lib/draft/examples.ts";

export default function Page(): ReactNode {
  return <Designer examples={examples} />;
}
