import type { ReactNode } from "react";
import { type Trigger, triggerSchema } from "../../../lib/project/schema.ts";
import type { Path } from "../../../lib/project/values.ts";
import { DataPanel } from "../../data/data-panel.tsx";
import { bind } from "../../fields/bind.ts";
import { Folded, Form, Section } from "../../fields/sections.tsx";
import type { OpenWorkflow } from "../../store/document.ts";
import { TRIGGER_TYPES, triggerId, triggerKindOf } from "../../store/triggers.ts";
import { FormHeader } from "../form-header.tsx";
import { TypeField } from "../type-field.tsx";
import { Arrival } from "./arrival.tsx";
import { CommandFields } from "./command.tsx";
import { EventFields } from "./event.tsx";
import type { TriggerFieldsProps, TriggerOf } from "./fields.ts";
import { MappedFields } from "./mapped-fields.tsx";
import { ScheduleFields } from "./schedule.tsx";
import { WebhookFields } from "./webhook.tsx";

const FIELDS: { [Type in Trigger["type"]]: (props: TriggerFieldsProps<Type>) => ReactNode } = {
  tool: () => (
    <p className="text-muted">An agent finds the workflow by its name and description, and gives its parameters.</p>
  ),
  event: EventFields,
  command: CommandFields,
  webhook: WebhookFields,
  schedule: ScheduleFields,
};

/** Generic, so that the compiler sees that a trigger gets its own type's fields. */
function OwnFields<Type extends Trigger["type"]>({
  type,
  path,
  trigger,
}: {
  type: Type;
  path: Path;
  trigger: TriggerOf<Type>;
}): ReactNode {
  const Fields: (props: TriggerFieldsProps<Type>) => ReactNode = FIELDS[type];
  return <Fields trigger={trigger} at={bind(path, trigger)} />;
}

export function TriggerForm({
  open,
  trigger,
  index,
}: {
  open: OpenWorkflow;
  trigger: Trigger;
  index: number;
}): ReactNode {
  const path = ["workflows", open.workflowIndex, "triggers", index];
  const { icon: Icon, title } = triggerKindOf(trigger.type);
  const kinds = TRIGGER_TYPES.map(triggerKindOf).map(({ title, blank }) => ({ title, blank: blank() }));
  return (
    <>
      <FormHeader
        open={open}
        id={triggerId(index)}
        noun="trigger"
        icon={<Icon size={16} className="text-muted" />}
        title={title}
      />
      <Form path={path}>
        <Section>
          <OwnFields type={trigger.type} path={path} trigger={trigger} />
        </Section>
        {trigger.type !== "tool" && <MappedFields path={path} value={trigger} open={open} />}
        <Section>
          <Arrival trigger={trigger} />
        </Section>
        <Folded title="Advanced" inUse={false}>
          <TypeField path={path} value={trigger} variants={triggerSchema.options} kinds={kinds} />
        </Folded>
      </Form>
      {trigger.type !== "tool" && <DataPanel project={open.project} path={path} />}
    </>
  );
}
