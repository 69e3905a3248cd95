import type { ReactNode } from "react";
import { renameVariable } from "../../../lib/project/rename-names.ts";
import type { Project } from "../../../lib/project/schema.ts";
import { type Bound, bind } from "../../fields/bind.ts";
import { Cards } from "../../fields/cards.tsx";
import { NewNameInput } from "../../fields/inputs.tsx";
import { NameField, SwitchField, TextField } from "../../fields/simple-fields.tsx";
import { appendAt, edit } from "../../store/edit.ts";

export function Variables({ path, value }: Bound<Project["env"]>): ReactNode {
  return (
    <Cards
      path={path}
      value={value}
      label="Environment"
      hint="Templates read these as env.NAME. Their values go in the server's .env, never here."
      nameOf={({ name }) => name}
      add={<NewNameInput label="Add a variable by name" onAdd={(name) => appendAt(path, value, { name })} />}
    >
      {(variable, remove) => {
        const at = bind(variable.path, variable.value);
        return (
          <>
            <NameField
              {...at("name")}
              label="Variable"
              actions={remove}
              onCommit={(name) => edit((text) => renameVariable(text, variable.path, name))}
            />
            <TextField {...at("description")} label="What it is for" />
            <SwitchField {...at("secret")} byDefault label="Secret: only HTTP steps can read it" />
          </>
        );
      }}
    </Cards>
  );
}
