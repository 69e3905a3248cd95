import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { conform } from "../../lib/engine/schema.ts";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import { messageOf } from "../store/notice.ts";
import { Button } from "../ui/button.tsx";
import { Data } from "./data.tsx";
import { JsonInput } from "./json-input.tsx";
import type { Ask } from "./protocol.ts";
import { stop } from "./start.ts";
import { ValueForm } from "./value-form.tsx";

type Props<Kind extends Ask["kind"]> = { ask: Extract<Ask, { kind: Kind }>; onAnswer(answer: unknown): void };

export function AskForm({ ask, onAnswer }: Props<Ask["kind"]>): ReactNode {
  if (ask.kind === "question") return <Question ask={ask} onAnswer={onAnswer} />;
  if (ask.kind === "result") return <OutsideResult ask={ask} onAnswer={onAnswer} />;
  if (ask.kind === "wait") {
    return (
      <Frame title="The run waits" yes="Skip the wait" onYes={() => onAnswer(true)}>
        <p>It goes on at {new Date(ask.until).toLocaleString()}, if this tab stays open.</p>
      </Frame>
    );
  }
  return (
    <Frame title="Write to the live workspace?" yes="Allow this run to write" onYes={() => onAnswer(true)}>
      <p>
        So far the run has only read. Its first write is <code>{ask.operation}</code>, on <b>{ask.baseUrl}</b>. It does
        not ask again before further writes.
      </p>
      <Data title="Input" value={ask.input} />
    </Frame>
  );
}

/** An unticked box is a no, and not a missing answer. */
function blankOf({ properties = {} }: Schema = {}): Fields {
  const boxes = Object.entries(properties).filter(([, member]) => Object(member).type === "boolean");
  return Object.fromEntries(boxes.map(([name, member]) => [name, Object(member).default ?? false]));
}

function Question({ ask: { message, schema, user }, onAnswer }: Props<"question">): ReactNode {
  const [value, setValue] = useState(() => blankOf(schema));
  const [fault, setFault] = useState<string>();
  function accept(): void {
    try {
      onAnswer(schema ? conform(schema, value) : true);
    } catch (error) {
      setFault(messageOf(error));
    }
  }
  return (
    <Frame title="The workflow asks" yes="Accept" onYes={accept} no={{ label: "Decline", run: () => onAnswer(null) }}>
      <p className="whitespace-pre-wrap wrap-anywhere">{message}</p>
      {user && (
        <p className="text-xs text-muted">Where no client shows a form, {user} gets this as a direct message.</p>
      )}
      {schema && <ValueForm schema={schema} value={value} onChange={setValue} />}
      {fault && (
        <p role="alert" className="text-danger">
          {fault}
        </p>
      )}
    </Frame>
  );
}

function OutsideResult({ ask: { request, outside }, onAnswer }: Props<"result">): ReactNode {
  const [value, setValue] = useState(outside.sample);
  return (
    <Frame title="Give this step's result" yes="Go on" onYes={() => onAnswer(value)}>
      <p className="text-muted">A live run reaches only Rocket.Chat. What you give here may be written there.</p>
      <JsonInput label="Result" isText={outside.isText} value={value} onChange={setValue} />
      <Data title="Request" value={request} />
    </Frame>
  );
}

interface FrameProps {
  title: string;
  yes: string;
  onYes(): void;
  no?: { label: string; run(): void };
  children: ReactNode;
}

/** It takes the focus itself, so that a stray Enter agrees to nothing. */
function Frame({ title, yes, onYes, no = { label: "Stop the run", run: stop }, children }: FrameProps): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => ref.current?.focus(), []);
  function submit(event: FormEvent): void {
    event.preventDefault();
    onYes();
  }
  return (
    <form
      ref={ref}
      tabIndex={-1}
      aria-label={title}
      className="flex flex-1 flex-col gap-2 outline-none"
      onSubmit={submit}
    >
      <h3 className="font-semibold">{title}</h3>
      {children}
      <div className="sticky -bottom-3 -mb-3 flex gap-2 bg-panel pt-1 pb-3">
        <Button look="primary" type="submit">
          {yes}
        </Button>
        <Button onClick={no.run}>{no.label}</Button>
      </div>
    </form>
  );
}
