import type { ReactNode } from "react";
import { pointerOf } from "../../lib/project/values.ts";
import { useDestination } from "../data/destination.ts";
import { setAt } from "../store/edit.ts";
import { show } from "../store/view.ts";
import type { Bound } from "./bind.ts";

/** Mapping data to a value that is no text makes it a template. One with members of its own stays as it is. */
export function Replaceable({
  path,
  label,
  value,
  children,
}: Bound<unknown> & { label: string; children: ReactNode }): ReactNode {
  const destination = useDestination(path, label, (expression) => {
    setAt(path, `{{${expression}}}`);
    show({ target: { pointer: pointerOf(path) } });
  });
  const hasMembers = typeof value === "object" && value !== null && Object.keys(value).length > 0;
  return <div {...(!hasMembers && destination)}>{children}</div>;
}
