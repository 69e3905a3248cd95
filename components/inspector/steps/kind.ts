import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Step } from "../../../lib/project/schema.ts";
import type { At } from "../../fields/bind.ts";
import type { OpenWorkflow } from "../../store/document.ts";
import type { Tone } from "../../ui/badge.tsx";

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

export interface FieldsProps<Type extends Step["type"]> {
  step: StepOf<Type>;
  at: At<StepOf<Type>>;
  open: OpenWorkflow;
}

/** All that the designer knows of one type of step. */
export interface StepKind<Type extends Step["type"]> {
  title: string;
  summary: string;
  icon: LucideIcon;
  tone: Tone;
  /** A new step. Its id is made unique when it is added. */
  blank: StepOf<Type>;
  /** The line under its name on the canvas. */
  detail(step: StepOf<Type>): string;
  /** The inspector's sections for the keys that only this type has. */
  Fields(props: FieldsProps<Type>): ReactNode;
}
