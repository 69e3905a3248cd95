import type { ReactNode } from "react";
import type { Project } from "../../../lib/project/schema.ts";
import { bind } from "../../fields/bind.ts";
import { Folded, Form, Section } from "../../fields/sections.tsx";
import { SwitchField, TextField } from "../../fields/simple-fields.tsx";
import { Prompts } from "./prompts.tsx";
import { Resources } from "./resources.tsx";
import { SharedSchemas } from "./shared-schemas.tsx";
import { Variables } from "./variables.tsx";

const IN_A_WORKFLOW = /^\/workflows\//;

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
        <Variables {...at("env")} />
      </Section>
      <Folded title="Resources" inUse={project.resources !== undefined}>
        <Resources {...at("resources")} workflows={project.workflows} />
      </Folded>
      <Folded title="Prompts" inUse={project.prompts !== undefined}>
        <Prompts {...at("prompts")} workflows={project.workflows} />
      </Folded>
      <Folded title="Shared schemas" inUse={project.schemas !== undefined}>
        <SharedSchemas {...at("schemas")} />
      </Folded>
      <Folded title="Advanced" inUse={project.postgres === true}>
        <SwitchField {...at("postgres")} label="Add PostgreSQL, so that several servers can share their runs" />
        <TextField
          {...at("appId")}
          label="App id"
          placeholder="Derived from the name"
          hint="Rocket.Chat takes an App with another id for a new App."
        />
        <TextField {...at("$schema")} label="JSON Schema of this file" hint="Where a text editor finds it." />
      </Folded>
    </Form>
  );
}
