import type { ReactNode } from "react";
import { renamePromptArgument } from "../../../lib/project/rename-names.ts";
import type { Prompt } from "../../../lib/project/schema.ts";
import { type Bound, bind } from "../../fields/bind.ts";
import { Cards } from "../../fields/cards.tsx";
import { NewNameInput } from "../../fields/inputs.tsx";
import { NameField, SwitchField, TextField } from "../../fields/simple-fields.tsx";
import { appendAt, edit } from "../../store/edit.ts";
import { type ContentProps, SourceFields } from "./source-fields.tsx";

function Arguments({ path, value }: Bound<Prompt["arguments"]>): ReactNode {
  const add = <NewNameInput label="Add an argument by name" onAdd={(name) => appendAt(path, value, { name })} />;
  return (
    <Cards path={path} value={value} label="Arguments" nameOf={({ name }) => name} add={add}>
      {(argument, remove) => {
        const at = bind(argument.path, argument.value);
        return (
          <>
            <NameField
              {...at("name")}
              label="Argument"
              actions={remove}
              onCommit={(name) => edit((text) => renamePromptArgument(text, argument.path, name))}
            />
            <TextField {...at("description")} label="What to ask for" />
            <SwitchField {...at("required")} label="Required" />
          </>
        );
      }}
    </Cards>
  );
}

export function Prompts({ path, value, workflows }: ContentProps<Prompt[] | undefined>): ReactNode {
  const add = <NewNameInput label="Add a prompt by name" onAdd={(name) => appendAt(path, value, { name, text: "" })} />;
  return (
    <Cards path={path} value={value} label="What a client offers its user" nameOf={({ name }) => name} add={add}>
      {(prompt, remove) => {
        const at = bind(prompt.path, prompt.value);
        return (
          <>
            <TextField {...at("name")} required label="Prompt" actions={remove} />
            <TextField {...at("description")} kind="prose" label="When to use it" />
            <Arguments {...at("arguments")} />
            <SourceFields {...prompt} workflows={workflows} />
          </>
        );
      }}
    </Cards>
  );
}
