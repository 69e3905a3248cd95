import type { ReactNode } from "react";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import { valueAt, withValueAt } from "../../lib/trial/paths.ts";
import { choose, remember, useBenches } from "./bench.ts";
import { Data } from "./data.tsx";
import { JsonInput } from "./json-input.tsx";
import type { Choices, Setup, Start } from "./protocol.ts";
import { ValueField, ValueForm } from "./value-form.tsx";

interface StartFormProps {
  workflow: string;
  setup: Setup;
  choices: Choices;
}

export function StartForm({ workflow, setup, choices }: StartFormProps): ReactNode {
  const start = setup.starts.find(({ key }) => key === choices.start) ?? setup.starts[0];
  if (!start) return null;
  const value = choices.inputs.get(start.key) ?? start.sample;
  const setValue = (input: Fields): void =>
    choose(workflow, ({ inputs }) => ({ inputs: new Map(inputs).set(start.key, input) }));
  return (
    <>
      <select
        aria-label="Start with"
        className="control"
        value={start.key}
        onChange={({ target }) => choose(workflow, () => ({ start: target.value }))}
      >
        {setup.starts.map((one) => (
          <option key={one.key} value={one.key}>
            {one.title}
          </option>
        ))}
      </select>
      {start.trigger ? (
        <EventFields key={start.key} start={start} value={value} onChange={setValue} />
      ) : (
        <ValueForm key={start.key} schema={setup.params} value={value} onChange={setValue} />
      )}
      {Object.entries(setup.env).map(([name, standIn]) => (
        <ValueField
          key={name}
          name={`env.${name}`}
          schema={{ type: "string", default: useBenches.getState().target === "live" ? undefined : standIn }}
          value={choices.env[name]}
          onChange={(text) => choose(workflow, ({ env }) => ({ env: Object(withValueAt(env, [name], text)) }))}
        />
      ))}
      <StoredState />
    </>
  );
}

function EventFields({
  start,
  value,
  onChange,
}: {
  start: Start;
  value: Fields;
  onChange(event: Fields): void;
}): ReactNode {
  return (
    <>
      {start.read.map((path) => (
        <ValueField
          key={path.join(".")}
          name={["event", ...path].join(".")}
          schema={Object({ type: typeof valueAt(start.sample, path) })}
          value={valueAt(value, path)}
          onChange={(one) => onChange(Object(withValueAt(value, path, one)))}
        />
      ))}
      <details>
        <summary className="text-muted">The whole event</summary>
        <JsonInput isObject label="Event" value={value} onChange={(event) => onChange(Object(event))} />
      </details>
    </>
  );
}

function StoredState(): ReactNode {
  const target = useBenches((state) => state.target);
  const memory = useBenches((state) => state.memory[target]);
  if (memory.length === 0) return null;
  return (
    <Data
      title="State from earlier runs"
      value={Object.fromEntries(memory.map(({ name, key, value }) => [`${name}: ${key}`, value]))}
    >
      <button type="button" className="link text-xs" onClick={() => remember(target, [])}>
        Forget it
      </button>
    </Data>
  );
}
