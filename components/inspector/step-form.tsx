import { Pencil, Play } from "lucide-react";
import type { ReactNode } from "react";
import { type Step, stepSchema } from "../../lib/project/schema.ts";
import { pointerOf } from "../../lib/project/values.ts";
import { DataPanel } from "../data/data-panel.tsx";
import { bind } from "../fields/bind.ts";
import { Folded, Form } from "../fields/sections.tsx";
import { NameField, SwitchField, TextField } from "../fields/simple-fields.tsx";
import { StepsField } from "../fields/steps-field.tsx";
import { tryWorkflow } from "../run/try-workflow.ts";
import { useCommands } from "../store/commands.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { changeStepId } from "../store/steps.ts";
import { show } from "../store/view.ts";
import { IconButton } from "../ui/button.tsx";
import { FormHeader } from "./form-header.tsx";
import { LoopFields } from "./loop-fields.tsx";
import { PositionField } from "./position-field.tsx";
import { kindOf, STEP_TYPES } from "./steps/kinds.ts";
import { StepIcon } from "./steps/step-icon.tsx";
import { TypeField } from "./type-field.tsx";

export function StepForm({ open, step, stepIndex }: { open: OpenWorkflow; step: Step; stepIndex: number }): ReactNode {
  const path = ["workflows", open.workflowIndex, "steps", stepIndex];
  const at = bind(path, step);
  const { title, Fields } = kindOf(step.type);
  const decides = step.type === "conditional" || step.type === "elicitation";
  const repeatable = decides || step.type === "wait" ? undefined : step;
  const rename = (): void => show({ target: { pointer: pointerOf(at("id").path) } });
  useCommands(() => [{ title: "Rename the step", group: "Selection", icon: Pencil, keys: "f2", run: rename }]);
  return (
    <>
      <FormHeader
        open={open}
        id={step.id}
        noun="step"
        icon={<StepIcon small type={step.type} />}
        title={title}
        actions={<IconButton icon={Play} label="Try it up to this step" onClick={() => tryWorkflow(step.id)} />}
      />
      <Form path={path}>
        <div className="grid grid-cols-[2fr_3fr] gap-2 px-4 pt-2 pb-4">
          <NameField {...at("id")} label="Id" onCommit={(id) => changeStepId(open, step.id, id)} />
          <TextField {...at("label")} label="Label" placeholder="Optional" />
        </div>
        <Fields step={step} at={at} open={open} />
        {repeatable && <LoopFields path={path} value={repeatable} />}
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
        <Folded title="Advanced" inUse={false}>
          <TypeField path={path} value={step} variants={stepSchema.options} kinds={STEP_TYPES.map(kindOf)} />
          <PositionField open={open} id={step.id} />
        </Folded>
      </Form>
      <DataPanel project={open.project} path={path} />
    </>
  );
}
