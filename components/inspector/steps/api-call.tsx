import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { findOperation, loadOperation } from "../../../lib/catalog/operations.ts";
import { MappingField } from "../../fields/members.tsx";
import { Folded, Section } from "../../fields/sections.tsx";
import { SwitchField, TextField } from "../../fields/simple-fields.tsx";
import { OperationPicker } from "../../pickers/operation-picker.tsx";
import { EffectBadge } from "../../ui/badge.tsx";
import { Loading } from "../../ui/loading.tsx";
import { PickedField } from "../picked-field.tsx";
import { useLoaded } from "../use-loaded.ts";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ step, at }: FieldsProps<"api_call">): ReactNode {
  const summary = findOperation(step.operationId);
  const request = useLoaded(loadOperation, summary?.name)?.request;
  const creates = /\.create/.test(summary?.name ?? "");
  return (
    <>
      <Section>
        <PickedField
          {...at("operationId")}
          label="Operation"
          hint={summary?.summary}
          badge={summary && <EffectBadge effect={summary.effect} />}
          Picker={OperationPicker}
        />
        {summary && !request ? (
          <Loading what="its fields" />
        ) : (
          <MappingField key={summary?.name} {...at("inputMapping")} label="Input" schema={request} />
        )}
      </Section>
      <Folded title="Result and options" inUse={Boolean(step.outputPath || step.reuseExisting || step.allowMentionAll)}>
        <TextField {...at("outputPath")} label="Keep only this part of the response" placeholder="All of it" />
        {(creates || step.reuseExisting) && (
          <SwitchField {...at("reuseExisting")} label="Reuse a room that already has the name" />
        )}
        <SwitchField {...at("allowMentionAll")} label="Let data mention @all and @here" />
      </Folded>
    </>
  );
}

export const apiCall: StepKind<"api_call"> = {
  title: "Rocket.Chat call",
  summary: "Calls one operation of the workspace's REST API.",
  icon: MessageSquare,
  tone: "accent",
  blank: { id: "operation", type: "api_call", operationId: "" },
  detail: ({ operationId }) => findOperation(operationId)?.name ?? operationId,
  Fields,
};
