import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { rememberToken, useTokenRequest } from "./token.ts";

export function TokenDialog(): ReactNode {
  const { answer, refused } = useTokenRequest();
  if (!answer) return null;
  return (
    <Dialog title="Enter the access token" onClose={() => answer(false)}>
      {refused && <p className="text-danger">The token that this browser sent was refused.</p>}
      <p className="text-muted">
        Drafting, a live run and editing a file in place need Gantry's token. It follows <code>#token=</code> in the
        address that Gantry printed when it started, or is the value of <code>GANTRY_TOKEN</code>.
      </p>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          rememberToken(String(new FormData(event.currentTarget).get("token")).trim());
          answer(true);
        }}
      >
        <input
          name="token"
          type="password"
          aria-label="Token"
          required
          pattern="[ -~]+"
          autoComplete="off"
          className="control"
        />
        <Button look="primary" type="submit">
          Continue
        </Button>
      </form>
    </Dialog>
  );
}
