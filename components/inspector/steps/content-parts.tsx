import type { ReactNode } from "react";
import { type Bound, bind } from "../../fields/bind.ts";
import { Cards } from "../../fields/cards.tsx";
import { AddButton } from "../../fields/sections.tsx";
import { TextField } from "../../fields/simple-fields.tsx";
import { appendAt } from "../../store/edit.ts";
import type { StepOf } from "./kind.ts";

export function ContentParts({ path, value }: Bound<StepOf<"sampling">["content"]>): ReactNode {
  const add = (
    <div className="flex gap-4">
      <AddButton onClick={() => appendAt(path, value, { type: "text", text: "" })}>Add text</AddButton>
      <AddButton onClick={() => appendAt(path, value, { type: "image", data: "", mimeType: "image/png" })}>
        Add an image
      </AddButton>
    </div>
  );
  return (
    <Cards path={path} value={value} label="Sent with the prompt" nameOf={(_, index) => `part ${index + 1}`} add={add}>
      {({ path, value: part }, remove) =>
        part.type === "text" ? (
          <TextField {...bind(path, part)("text")} required kind="template" label="Text" actions={remove} />
        ) : (
          <>
            <TextField
              {...bind(path, part)("data")}
              required
              kind="template"
              label="Image, as base64"
              actions={remove}
            />
            <TextField {...bind(path, part)("mimeType")} required kind="template" label="Media type" />
          </>
        )
      }
    </Cards>
  );
}
