import type { ReactNode } from "react";
import { method } from "../../../lib/project/step-schema.ts";
import { Field } from "../../fields/field.tsx";
import { SwitchField, TextField } from "../../fields/simple-fields.tsx";
import { Toggles } from "../../fields/toggles.tsx";
import { setAt } from "../../store/edit.ts";
import type { TriggerFieldsProps } from "./fields.ts";

export function WebhookFields({ trigger, at }: TriggerFieldsProps<"webhook">): ReactNode {
  const { path, value: methods = ["POST"] } = at("methods");
  return (
    <>
      <TextField
        {...at("path")}
        required
        label="Path"
        placeholder="Such as alerts"
        hint={`The server takes requests at /hooks/${trigger.path.replace(/^\//, "") || "PATH"}.`}
      />
      <Field path={path} label="Methods">
        {() => (
          <Toggles
            label="Methods"
            value={methods}
            options={method.options.map((name) => [name, name])}
            onChange={(next) => setAt(path, next)}
          />
        )}
      </Field>
      <SwitchField {...at("app")} label="Offer it at the workspace's address too, through the App" />
    </>
  );
}
