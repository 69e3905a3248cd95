import { type FormEvent, type ReactNode, useState } from "react";
import { KEY_PROVIDERS, KEY_TEXT, MODEL_NAME, type OwnKey } from "../../lib/llm/own-key.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useOwnKey } from "./own-key.ts";

const LABEL = "flex flex-1 flex-col gap-1 font-medium";

export function OwnKeyDialog(): ReactNode {
  const saved = useOwnKey(({ ownKey }) => ownKey);
  const [{ provider, model, key }, setEntry] = useState<OwnKey>(saved ?? { provider: "google", model: "", key: "" });
  const [fault, setFault] = useState("");
  const close = (ownKey?: OwnKey): void => void useOwnKey.setState({ ownKey, isEditing: false });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!MODEL_NAME.test(model)) setFault("Give the model's name as its provider spells it, with no space or slash.");
    else if (!KEY_TEXT.test(key)) setFault("The key holds a space or a character outside ASCII. Copy it again.");
    else close({ provider, model, key });
  }

  return (
    <Dialog title="Draft with your own key" onClose={() => close(saved)}>
      <p className="text-muted">
        The key stays in this tab, and goes when you close it. Gantry's server passes it to the provider with each draft
        and keeps no copy. It enters no project, download or log.
      </p>
      <form className="flex flex-col gap-3" onSubmit={submit}>
        <div className="flex gap-3">
          <label className={LABEL}>
            Provider
            <select
              className="control font-normal"
              value={provider}
              // One provider's key must not be sent to another. The options are the providers, hence the cast.
              onChange={({ target }) =>
                setEntry({
                  provider: target.value as OwnKey["provider"],
                  model: saved ? "" : model,
                  key: saved ? "" : key,
                })
              }
            >
              {Object.entries(KEY_PROVIDERS).map(([name, title]) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          <label className={LABEL}>
            Model
            <input
              required
              spellCheck={false}
              className="control font-normal"
              value={model}
              onChange={({ target }) => setEntry({ provider, model: target.value.trim(), key })}
            />
          </label>
        </div>
        <label className={LABEL}>
          Key
          <input
            required
            type="password"
            autoComplete="off"
            className="control font-normal"
            value={key}
            onChange={({ target }) => setEntry({ provider, model, key: target.value.trim() })}
          />
        </label>
        {fault && (
          <p role="alert" className="text-danger">
            {fault}
          </p>
        )}
        <div className="flex justify-end gap-2">
          {saved && <Button onClick={() => close()}>Forget the key</Button>}
          <Button look="primary" type="submit">
            Use this key
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
