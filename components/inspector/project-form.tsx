import type { ReactNode } from "react";
import type { Project } from "../../lib/project/schema.ts";
import { bind } from "../fields/bind.ts";
import { Field, RemoveButton } from "../fields/field.tsx";
import { NewNameInput } from "../fields/inputs.tsx";
import { Form, ItemCard, Section } from "../fields/sections.tsx";
import { SwitchField, TextField } from "../fields/simple-fields.tsx";
import { appendAt, setAt } from "../store/edit.ts";

const IN_A_WORKFLOW = /^\/workflows\//;

function Variable({ variable, index }: { variable: NonNullable<Project["env"]>[number]; index: number }): ReactNode {
  const path = ["env", index];
  const at = bind(path, variable);
  return (
    <ItemCard>
      <TextField
        {...at("name")}
        required
        label="Variable"
        actions={<RemoveButton name={variable.name} onClick={() => setAt(path, undefined)} />}
      />
      <TextField {...at("description")} label="What it is for" />
      <SwitchField {...at("secret")} byDefault label="Secret: only HTTP steps can read it" />
    </ItemCard>
  );
}

export function ProjectForm({ project }: { project: Project }): ReactNode {
  const at = bind([], project);
  return (
    <Form path={[]} except={IN_A_WORKFLOW}>
      <Section>
        <TextField {...at("name")} required label="Name" hint="It names the server, its folder and its zip." />
        <TextField {...at("description")} kind="prose" label="Description" />
        <TextField {...at("version")} label="Version" placeholder="1.0.0" />
      </Section>
      <Section>
        <Field
          isHeading
          path={["env"]}
          label="Environment"
          hint="Templates read these as env.NAME. Their values go in the server's .env, never here."
        >
          {() => (
            <div className="flex flex-col gap-2">
              {project.env?.map((variable, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: the name changes as it is typed.
                <Variable key={index} variable={variable} index={index} />
              ))}
              <NewNameInput label="Add a variable by name" onAdd={(name) => appendAt(["env"], project.env, { name })} />
            </div>
          )}
        </Field>
      </Section>
    </Form>
  );
}
