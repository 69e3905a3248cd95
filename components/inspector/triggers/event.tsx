import type { ReactNode } from "react";
import { findEvent } from "../../../lib/catalog/events.ts";
import { ChoiceField, SwitchField, TextField } from "../../fields/simple-fields.tsx";
import { EventPicker } from "../../pickers/event-picker.tsx";
import { PickedField } from "../picked-field.tsx";
import type { TriggerFieldsProps } from "./fields.ts";

export function EventFields({ trigger, at }: TriggerFieldsProps<"event">): ReactNode {
  const { summary, kind = "post" } = findEvent(trigger.event) ?? {};
  const isPre = kind !== "post" && kind !== "uikit";
  return (
    <>
      <PickedField {...at("event")} label="Event" hint={summary} Picker={EventPicker} />
      {(isPre || trigger.onError !== undefined) && (
        <ChoiceField
          {...at("onError")}
          label="If the workflow fails or is late"
          hint="Rocket.Chat holds the action until the workflow's output says what to do."
          options={[
            ...(isPre ? [] : [[undefined, "Does not apply"] satisfies [undefined, string]]),
            ["allow", "Let the action through"],
            ["block", "Block the action"],
          ]}
        />
      )}
      {(kind !== "post" || trigger.timeout !== undefined) && (
        <TextField {...at("timeout")} label="Wait at most" placeholder="2s" />
      )}
      <SwitchField {...at("includeOwn")} label="Also for the server's own messages" />
    </>
  );
}
