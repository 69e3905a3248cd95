import { Fragment, type ReactNode, useId } from "react";
import { setValue } from "../../lib/project/edit.ts";
import { pointerOf } from "../../lib/project/values.ts";
import { edit } from "../store/edit.ts";
import type { Bound } from "./bind.ts";

interface Choice extends Bound<string | undefined> {
  label: string;
  field: ReactNode;
}

/** Keys that exclude each other, as a choice. A file that has several shows them all, until one is chosen. */
export function OneOf({ label, choices }: { label: string; choices: Choice[] }): ReactNode {
  const name = useId();
  const present = choices.filter(({ value }) => value !== undefined);
  const shown = present.length > 0 ? present : choices.slice(0, 1);
  const choose = (chosen: Choice): boolean =>
    edit((text) =>
      choices
        .filter((other) => other !== chosen)
        .reduce((rest, { path }) => setValue(rest, path, undefined), setValue(text, chosen.path, chosen.value ?? "")),
    );
  return (
    <>
      <div role="radiogroup" aria-label={label} className="flex rounded-md bg-hover p-0.5 text-xs font-medium">
        {choices.map((choice) => (
          <label
            key={choice.label}
            data-place={pointerOf(choice.path)}
            className="relative flex-1 rounded px-2 py-1 text-center text-muted outline-accent has-checked:bg-panel has-checked:text-ink has-checked:shadow-card has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={shown.length === 1 && shown[0] === choice}
              onChange={() => choose(choice)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {shown.map((choice) => (
        <Fragment key={choice.label}>{choice.field}</Fragment>
      ))}
    </>
  );
}
