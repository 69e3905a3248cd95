import type { DragEvent } from "react";
import { create } from "zustand";
import type { Step } from "../../lib/project/schema.ts";
import type { Point } from "./arrange.ts";
import { type Link, linkOfId } from "./graph.ts";

/** A drag from the palette carries its step here, and `linkId` is the link that a drop would split. */
export const useDropping = create<{ step?: Step; linkId?: string }>(() => ({}));

export function dragStep(event: DragEvent, step: Step): void {
  // Firefox starts no drag without data.
  event.dataTransfer.setData("application/x-gantry-step", step.id);
  event.dataTransfer.effectAllowed = "copy";
  useDropping.setState({ step });
  addEventListener("dragend", () => useDropping.setState({}, true), { once: true });
}

/** The ids of the nodes or the edges at a point of the window, the topmost first. */
export function idsAt(kind: "node" | "edge", { x, y }: Point): string[] {
  return document
    .elementsFromPoint(x, y)
    .flatMap((element) => element.closest(`.react-flow__${kind}`)?.getAttribute("data-id") ?? []);
}

export function pointOf(event: MouseEvent | TouchEvent | DragEvent): Point {
  const { clientX = 0, clientY = 0 } = ("changedTouches" in event ? event.changedTouches[0] : event) ?? {};
  return { x: clientX, y: clientY };
}

/** A step that is being dragged cannot split the link that leads to itself. */
export function aimAt(point: Point, draggedId?: string): void {
  useDropping.setState({ linkId: idsAt("edge", point).find((id) => linkOfId(id).to !== draggedId) });
}

/** The link that was aimed at, which is then forgotten. */
export function takeAim(): Link | undefined {
  const { linkId } = useDropping.getState();
  useDropping.setState({ linkId: undefined });
  return linkId === undefined ? undefined : linkOfId(linkId);
}
