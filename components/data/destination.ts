import { type ComponentProps, type SyntheticEvent, useEffect, useRef } from "react";
import { create } from "zustand";
import { type Path, pointerOf } from "../../lib/project/values.ts";
import { siteOf } from "../code/site.ts";

/** What a dragged piece of data carries: the JavaScript that reads it. */
export const REFERENCE_TYPE = "application/x-gantry-reference";

/** Without the `point` of a drop, it writes at the caret. */
type Insert = (expression: string, point?: { x: number; y: number }) => void;

interface Destination {
  path: Path;
  label: string;
  /** What had the focus. */
  input: HTMLElement;
  insert: { current: Insert };
}

/** The field that last had the focus, of those that can take data. */
export const useLastDestination = create<{ destination?: Destination }>(() => ({}));

/** Lets a field take data from the tree, by a click or a drop. Gives the props of the element around its input. */
export function useDestination(path: Path, label: string, write: Insert): ComponentProps<"div"> {
  const insert = useRef(write);
  useEffect(() => {
    insert.current = write;
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a field that moves to another place is another destination.
  useEffect(
    () => () => {
      if (useLastDestination.getState().destination?.insert === insert)
        useLastDestination.setState({ destination: undefined });
    },
    [pointerOf(path)],
  );
  if (!siteOf(path)) return {};

  const isOwn = ({ target, currentTarget }: SyntheticEvent): boolean =>
    target instanceof Element && target.closest("[data-destination]") === currentTarget;
  return {
    ...{ "data-destination": true },
    onFocus(event) {
      if (isOwn(event)) useLastDestination.setState({ destination: { path, label, input: event.target, insert } });
    },
    onDragOver(event) {
      if (event.dataTransfer.types.includes(REFERENCE_TYPE)) event.preventDefault();
    },
    onDrop(event) {
      const expression = event.dataTransfer.getData(REFERENCE_TYPE);
      if (!expression || !isOwn(event)) return;
      event.preventDefault();
      write(expression, { x: event.clientX, y: event.clientY });
    },
  };
}
