import type { Path } from "../../lib/project/values.ts";

/** A value, and where in the project it stands. */
export interface Bound<Value> {
  path: Path;
  value: Value;
}

export type At<Owner> = <Key extends keyof Owner & string>(key: Key) => Bound<Owner[Key]>;

/** Gives a form typed access to an object's keys: `<TextField {...at("label")} />`. */
export function bind<Owner>(path: Path, owner: Owner): At<Owner> {
  return (key) => ({ path: [...path, key], value: owner[key] });
}
