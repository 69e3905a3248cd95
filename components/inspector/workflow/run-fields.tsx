import type { ReactNode } from "react";
import { UNKNOWN } from "../../../lib/check/types/forms.ts";
import { bind } from "../../fields/bind.ts";
import { OptionalField } from "../../fields/cards.tsx";
import { RemoveButton } from "../../fields/field.tsx";
import { Folded } from "../../fields/sections.tsx";
import { ChoiceField, TextField } from "../../fields/simple-fields.tsx";
import { ValueField } from "../../fields/value-field.tsx";
import type { OpenWorkflow } from "../../store/document.ts";
import { setAt } from "../../store/edit.ts";

/** What ties one run of a workflow to the others. */
export function RunFields({ open: { project, workflow, workflowIndex } }: { open: OpenWorkflow }): ReactNode {
  const at = bind(["workflows", workflowIndex], workflow);
  const others = project.workflows.filter((other) => other !== workflow);
  return (
    <>
      <Folded title="State" inUse={workflow.state !== undefined}>
        <OptionalField
          {...at("state")}
          label="A value that outlasts a run"
          hint="Such as a count of warnings for each user. Steps read it as state."
          offer="Remember a value"
          blank={{ key: "all", default: 0 }}
        >
          {(state) => {
            const inState = bind(at("state").path, state);
            const update = inState("update");
            return (
              <>
                <TextField
                  {...inState("key")}
                  required
                  kind="template"
                  label="One value for each"
                  hint="Such as {{params.userId}}. Fixed text gives all runs one value."
                />
                <ValueField {...inState("default")} keepsPlace label="At first" schema={UNKNOWN} />
                <ValueField
                  {...update}
                  label="Then store"
                  schema={UNKNOWN}
                  hint="Such as {{state + 1}}. It is stored once the steps that it reads have succeeded."
                  actions={
                    update.value !== undefined && (
                      <RemoveButton name="the update" onClick={() => setAt(update.path, undefined)} />
                    )
                  }
                />
                <div className="grid grid-cols-2 gap-2">
                  <TextField {...inState("ttl")} label="Forget it after" placeholder="Never" hint="Such as 30d." />
                  <TextField {...inState("name")} label="Share it as" placeholder={workflow.name} />
                </div>
              </>
            );
          }}
        </OptionalField>
      </Folded>
      <Folded title="Overlap and failure" inUse={workflow.singleton !== undefined || workflow.onFailure !== undefined}>
        <OptionalField
          {...at("singleton")}
          label="Runs that overlap"
          offer="Allow one run at a time"
          blank={{ key: "all", onConflict: "skip" }}
        >
          {(singleton) => {
            const inSingleton = bind(at("singleton").path, singleton);
            return (
              <>
                <TextField
                  {...inSingleton("key")}
                  required
                  kind="template"
                  label="One run for each"
                  hint="Such as {{params.userId}}. Fixed text allows one run in all."
                />
                <ChoiceField
                  {...inSingleton("onConflict")}
                  label="When a second one starts"
                  options={[
                    ["skip", "Drop the new run"],
                    ["replace", "Cancel the old run"],
                  ]}
                />
              </>
            );
          }}
        </OptionalField>
        <ChoiceField
          {...at("onFailure")}
          label="When an unwatched run fails"
          hint="Another workflow can tell someone. It gets workflow, runId and errors as parameters."
          options={[
            [undefined, "Only record it"],
            ...others.map(({ name }): [string, string] => [name, `Run ${name}`]),
          ]}
        />
      </Folded>
    </>
  );
}
