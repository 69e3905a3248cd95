import { type ReactNode, useId, useState } from "react";
import { messageOf } from "../store/notice.ts";

interface JsonInputProps {
  label: string;
  value: unknown;
  /** The value is text, and is typed as it is. */
  isText?: boolean;
  /** Only an object will do. */
  isObject?: boolean;
  /** An empty box gives `undefined`. */
  isOptional?: boolean;
  onChange(value: unknown): void;
}

/** Text that is not JSON yet stays in the box, and keeps its form from being sent. */
export function JsonInput({ label, value, isText, isObject, isOptional, onChange }: JsonInputProps): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; over: unknown; fault: string }>();
  const typed = draft?.over === value ? draft : undefined;
  const text = typed?.text ?? (isText ? String(value ?? "") : (JSON.stringify(value, null, 2) ?? ""));

  function type(text: string): void {
    try {
      const read = isText ? text : isOptional && !text.trim() ? undefined : JSON.parse(text);
      if (isObject && !text.trim().startsWith("{")) throw new Error("It must be an object, in { }.");
      setDraft({ text, over: read, fault: "" });
      onChange(read);
    } catch (error) {
      setDraft({ text, over: value, fault: `This is not the JSON wanted. ${messageOf(error)}` });
    }
  }

  return (
    <div className="flex flex-col gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <textarea
        id={id}
        ref={(box) => box?.setCustomValidity(typed?.fault ?? "")}
        value={text}
        spellCheck={false}
        aria-invalid={Boolean(typed?.fault)}
        className="control field-sizing-content max-h-48 resize-none font-mono text-xs/5"
        onChange={({ target }) => type(target.value)}
      />
      {typed?.fault && <p className="text-xs text-danger">{typed.fault}</p>}
    </div>
  );
}
