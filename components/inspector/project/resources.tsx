import type { ReactNode } from "react";
import type { Resource } from "../../../lib/project/schema.ts";
import { bind } from "../../fields/bind.ts";
import { Cards } from "../../fields/cards.tsx";
import { NewNameInput } from "../../fields/inputs.tsx";
import { OneOf } from "../../fields/one-of.tsx";
import { SchemaField } from "../../fields/schema-field.tsx";
import { TextField } from "../../fields/simple-fields.tsx";
import { appendAt } from "../../store/edit.ts";
import { type ContentProps, SourceFields } from "./source-fields.tsx";

export function Resources({ path, value, workflows }: ContentProps<Resource[] | undefined>): ReactNode {
  const add = (name: string): void =>
    appendAt(path, value, { name, uri: `docs://${encodeURIComponent(name)}`, text: "" });
  return (
    <Cards
      path={path}
      value={value}
      label="What an agent can read"
      nameOf={({ name }) => name}
      add={<NewNameInput label="Add a resource by name" onAdd={add} />}
    >
      {(resource, remove) => {
        const at = bind(resource.path, resource.value);
        const [uri, uriTemplate, params] = [at("uri"), at("uriTemplate"), at("params")];
        return (
          <>
            <TextField {...at("name")} required label="Resource" actions={remove} />
            <TextField {...at("description")} kind="prose" label="What it holds" />
            <OneOf
              label="It has"
              choices={[
                {
                  ...uri,
                  label: "One address",
                  field: <TextField {...uri} required label="Address" placeholder="docs://rules" />,
                },
                {
                  ...uriTemplate,
                  label: "Many addresses",
                  field: (
                    <TextField
                      {...uriTemplate}
                      required
                      label="Addresses"
                      hint="Such as rooms://{name}, which gives params.name."
                    />
                  ),
                },
              ]}
            />
            {(uriTemplate.value !== undefined || params.value) && (
              <SchemaField
                {...params}
                label="Variables"
                noun="variable"
                hint="Those that are not listed here are text."
              />
            )}
            <SourceFields {...resource} workflows={workflows} />
            <TextField {...at("mimeType")} label="Media type" placeholder="Such as text/markdown" />
          </>
        );
      }}
    </Cards>
  );
}
