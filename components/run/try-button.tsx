import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { tryWorkflow } from "./dock.ts";

export function TryButton(): ReactNode {
  return (
    <Button icon={Play} title="Run this workflow, and see what each step does" onClick={() => tryWorkflow()}>
      Try it
    </Button>
  );
}
