import type { ReactNode } from "react";
import { TextField } from "../../fields/simple-fields.tsx";
import { TagsField } from "../../fields/tags-field.tsx";
import type { TriggerFieldsProps } from "./fields.ts";

/** Rocket.Chat's own global roles, and the format's word for everyone. */
const ROLES = ["admin", "user", "guest", "bot", "livechat-agent", "livechat-manager", "any"];

export function CommandFields({ at }: TriggerFieldsProps<"command">): ReactNode {
  return (
    <>
      <TextField
        {...at("command")}
        required
        label="Command"
        placeholder="Such as warn"
        hint="The workflow's output named reply goes to the sender alone."
      />
      <TextField {...at("description")} label="Help text" placeholder="Shown in Rocket.Chat's list of commands" />
      <TagsField
        {...at("roles")}
        label="Who may use it"
        noun="a role"
        common={ROLES}
        hint="It acts with the server's rights, not the sender's. The role any means everyone."
      />
    </>
  );
}
