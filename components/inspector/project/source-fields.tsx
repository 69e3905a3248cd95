import type { ReactNode } from "react";
import type { Prompt, Workflow } from "../../../lib/project/schema.ts";
import { type Bound, bind } from "../../fields/bind.ts";
import { OneOf } from "../../fields/one-of.tsx";
import { ChoiceField, TextField } from "../../fields/simple-fields.tsx";

export interface ContentProps<Value> extends Bound<Value> {
  workflows: Workflow[];
}

/** Where a resource's or a prompt's content comes from. */
export function SourceFields({
  path,
  value,
  workflows,
}: ContentProps<Pick<Prompt, "text" | "workflow" | "handler">>): ReactNode {
  const at = bind(path, value);
  return (
    <OneOf
      label="Its content is"
      choices={[
        { ...at("text"), label: "Text", field: <TextField {...at("text")} required kind="template" label="Content" /> },
        {
          ...at("workflow"),
          label: "A workflow",
          field: (
            <ChoiceField
              {...at("workflow")}
              label="The output of"
              options={workflows.map(({ name }) => [name, name])}
            />
          ),
        },
        {
          ...at("handler"),
          label: "Your code",
          field: (
            <TextField
              {...at("handler")}
              required
              label="Function"
              hint={`After the download, you write it in src/handlers/${value.handler || "NAME"}.ts.`}
            />
          ),
        },
      ]}
    />
  );
}
