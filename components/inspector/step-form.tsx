import { Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Step } from "../../lib/project/schema.ts";
import { deleteElements } from "../canvas/gestures.ts";
import { ScopeContext, scopeOf } from "../code/scope.ts";
import { bind } from "../fields/bind.ts";
import { Folded, Form } from "../fields/sections.tsx";
import { NameField, SwitchField, TextField } from "../fields/simple-fields.tsx";
import { StepsField } from "../fields/steps-field.tsx";
import { useChecking } from "../problems/checking.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { changeStepId } from "../store/steps.ts";
import { show } from "../store/view.ts";
import { IconButton } from "../ui/button.tsx";
import { LoopFields } from "./loop-fields.tsx";
import { kindOf } from "./steps/kinds.ts";
import { StepIcon } from "./steps/step-icon.tsx";

export function StepForm({ open, step, stepIndex }: { open: OpenWorkflow; step: Step; stepIndex: number }): ReactNode {
  const path = ["workflows", open.workflowIndex, "steps", stepIndex];
  const at = bind(path, step);
  const { title, Fields } = kindOf(step.type);
  const decides = step.type === "conditional" || step.type === "elicitation";
  const repeatable = decides || step.type === "wait" ? undefined : step;
  return (
    <ScopeContext value={() => scopeOf(open, useChecking.getState().scopes, step)}>
      <header className="flex h-10 shrink-0 items-center gap-2 border-b border-line pr-1.5 pl-4">
        <StepIcon small type={step.type} />
        <h2 className="flex-1 truncate font-semibold">{title}</h2>
        <IconButton icon={Trash2} label="Delete the step" onClick={() => deleteElements(open, [step.id], [])} />
        <IconButton icon={X} label="Back to the workflow" onClick={() => show({ selectedIds: [] })} />
      </header>
      <Form path={path}>
        <div className="grid grid-cols-[2fr_3fr] gap-2 px-4 pt-2 pb-4">
          <NameField {...at("id")} label="Id" onCommit={(id) => changeStepId(open, step.id, id)} />
          <TextField {...at("label")} label="Label" placeholder="Optional" />
        </div>
        <Fields step={step} at={at} open={open} />
        {repeatable && <LoopFields step={repeatable} at={bind(path, repeatable)} />}
        <Folded
          title="Order and failure"
          inUse={Boolean(step.dependsOn?.length || step.continueOnError || step.afterSkipped)}
        >
          <StepsField
            {...at("dependsOn")}
            label="Runs after"
            hint="It also waits for each step that it refers to."
            workflow={open.workflow}
            ownId={step.id}
          />
          <SwitchField {...at("afterSkipped")} label="Run even if an earlier step was skipped" />
          {(!decides || step.continueOnError) && (
            <SwitchField {...at("continueOnError")} label="Go on with the run if this step fails" />
          )}
        </Folded>
      </Form>
    </ScopeContext>
  );
}
