import { type ReactNode, useState } from "react";
import { kindOf, STEP_TYPES } from "../inspector/steps/kinds.ts";
import { StepIcon } from "../inspector/steps/step-icon.tsx";
import { addOperationStep, insertStep } from "../store/steps.ts";
import { OperationPicker, operationChoices } from "./operation-picker.tsx";
import { type Choice, Picker } from "./picker.tsx";

/** Offers the types of step, and once something is typed, the operations that fit it too. */
export function StepPicker({ onClose }: { onClose(): void }): ReactNode {
  const [wantsOperation, setWantsOperation] = useState(false);
  if (wantsOperation) return <OperationPicker onPick={addOperationStep} onClose={onClose} />;

  function find(query: string): Choice[] {
    const types = STEP_TYPES.filter((type) =>
      `${kindOf(type).title} ${type}`.toLowerCase().includes(query.toLowerCase()),
    );
    const choices = types.map((type): Choice => {
      const { title, summary, blank } = kindOf(type);
      const leadsOn = type === "api_call";
      return {
        name: title,
        summary,
        icon: <StepIcon type={type} />,
        badge: <code className="text-[11px] text-muted">{type}</code>,
        leadsOn,
        choose: () => (leadsOn ? setWantsOperation(true) : insertStep(blank)),
      };
    });
    return query ? [...choices, ...operationChoices(query, addOperationStep)] : choices;
  }

  return (
    <Picker
      title="Add a step"
      placeholder="Search step types and Rocket.Chat operations"
      find={find}
      onClose={onClose}
    />
  );
}
