import { Braces } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Path } from "../../lib/project/values.ts";
import { type Completion, complete, isInTemplate } from "../code/completions.ts";
import { siteOf } from "../code/site.ts";
import { useScope } from "../code/use-scope.ts";
import { useDestination } from "../data/destination.ts";
import { LastValue } from "../data/last-value.tsx";
import { IconButton } from "../ui/button.tsx";
import { useActiveOption } from "../ui/use-active-option.ts";

interface TemplateInputProps extends Omit<ComponentProps<"textarea">, "value" | "onChange"> {
  path: Path;
  label: string;
  value: string;
  onChange(text: string): void;
}

const SHOWN = 60;

/** A text box that offers references wherever the caret is inside `{{ }}`. */
export function TemplateInput({ path, label, value, onChange, ...rest }: TemplateInputProps): ReactNode {
  const scope = useScope(path);
  const ref = useRef<HTMLTextAreaElement>(null);
  const [offers, setOffers] = useState<Completion[]>([]);

  function offerAt(text: string, caret: number): void {
    const before = text.slice(0, caret);
    const found = isInTemplate(before) ? complete(scope(), before) : [];
    setOffers(found.filter(({ insert, from, opens }) => opens || insert !== before.slice(from)).slice(0, SHOWN));
    active.reset();
  }

  /** Writes `before + after`, and leaves the caret between the two. */
  function write(before: string, after: string): void {
    flushSync(() => onChange(before + after));
    ref.current?.focus();
    ref.current?.setSelectionRange(before.length, before.length);
    offerAt(before, before.length);
  }

  const active = useActiveOption(offers, ({ insert, from, opens }) => {
    const after = value.slice(ref.current?.selectionEnd).replace(/^[\p{L}\p{N}_$]+/u, "");
    const isClosed = after.split("{{")[0]?.includes("}}");
    write(
      value.slice(0, from) + insert + (opens && !after.startsWith(".") ? "." : ""),
      isClosed ? after : `}}${after}`,
    );
    if (!opens) setOffers([]);
  });

  function insertReference(): void {
    const caret = document.activeElement === ref.current ? ref.current?.selectionEnd : value.length;
    write(`${value.slice(0, caret)}{{`, `}}${value.slice(caret)}`);
  }

  const destination = useDestination(path, label, (expression, point) => {
    const dropped = point && document.caretPositionFromPoint(point.x, point.y)?.offset;
    const before = value.slice(0, dropped ?? ref.current?.selectionStart);
    write(
      before + (isInTemplate(before) ? expression : `{{${expression}}}`),
      value.slice(dropped ?? ref.current?.selectionEnd),
    );
    setOffers([]);
  });

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { selectionEnd } = event.currentTarget;
    if (event.ctrlKey && event.key === " ") {
      event.preventDefault();
      if (isInTemplate(value.slice(0, selectionEnd))) offerAt(value, selectionEnd);
      else insertReference();
    } else if (!active.onKeyDown(event) && /^(Escape|Arrow|Home|End|Page)/.test(event.key)) setOffers([]);
  }

  return (
    <>
      <div className="relative" {...destination}>
        <textarea
          ref={ref}
          rows={1}
          spellCheck={false}
          className="control field-sizing-content max-h-64 resize-none py-1.5 pr-8 font-mono text-xs/4.5"
          value={value}
          onChange={({ target }) => {
            offerAt(target.value, target.selectionEnd);
            onChange(target.value);
          }}
          onKeyDown={onKeyDown}
          onClick={() => setOffers([])}
          onBlur={() => setOffers([])}
          {...active.inputProps}
          {...rest}
        />
        {siteOf(path) && (
          <span className="absolute top-1 right-1 flex">
            <IconButton
              small
              icon={Braces}
              label="Insert a reference"
              tabIndex={-1}
              onMouseDown={(event) => event.preventDefault()}
              onClick={insertReference}
            />
          </span>
        )}
        {offers.length > 0 && (
          <div
            {...active.listProps}
            role="listbox"
            aria-label="References"
            className="card absolute inset-x-0 top-full z-20 mt-1 max-h-48 overflow-y-auto p-1 shadow-float"
          >
            {offers.map(({ name, detail }, index) => (
              <div
                key={name}
                {...active.optionProps(index)}
                className="flex cursor-pointer justify-between gap-3 rounded px-2 py-1 font-mono text-xs aria-selected:bg-hover"
              >
                <span className="truncate">{name}</span>
                <span className="shrink-0 text-muted">{detail}</span>
              </div>
            ))}
          </div>
        )}
      </div>
      {value.includes("{{") && <LastValue path={path} code={value} />}
    </>
  );
}
