import { type FitViewOptions, useReactFlow, useReactFlowStoreApi } from "@xyflow/react";
import { useEffect } from "react";
import { useView } from "../store/view.ts";
import { NODE } from "./arrange.ts";

/** The padding keeps steps clear of the toolbar and the legend. */
export const FIT = {
  maxZoom: 1,
  minZoom: 0.3,
  padding: { x: "24px", top: "60px", bottom: "32px" },
} satisfies FitViewOptions;

/** Up to this many nodes can all be shown, and still be read. */
const FEW = 5;

/** After React Flow has taken in new nodes, and measured them and itself. Gives the function that calls it off. */
function whenDrawn(act: () => void): () => void {
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(act);
  });
  return () => cancelAnimationFrame(frame);
}

/** Keeps in view what matters: all steps when the run panel comes or goes, and a step that was selected elsewhere. */
export function useFraming(): void {
  const { fitView, getNode, getNodes, setCenter } = useReactFlow();
  const { viewportStore } = useReactFlowStoreApi();
  const focus = useView((view) => view.focus);
  const id = useView(({ focus, selectedIds }) => focus?.id ?? (selectedIds.length === 1 ? selectedIds[0] : undefined));

  useEffect(
    () => useView.subscribe((view, before) => view.dock !== before.dock && whenDrawn(() => fitView(FIT))),
    [fitView],
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: a step that the user moves out of sight stays there.
  useEffect(() => {
    if (id === undefined) return;
    const focused = document.activeElement;
    const giveFocus = (): void => {
      const element = document.querySelector<HTMLElement>(`.react-flow__node[data-id="${CSS.escape(id)}"]`);
      if (focus && document.activeElement === focused) element?.focus({ preventScroll: true });
    };
    return whenDrawn(() => {
      const node = getNode(id);
      if (!node || node.dragging) return;
      const { width, height, transform } = viewportStore.getState();
      const [left, top, zoom] = transform;
      const [x, y] = [node.position.x * zoom + left, node.position.y * zoom + top];
      const [w, h] = [(node.width ?? 0) * zoom, (node.height ?? 0) * zoom];
      // A step that was clicked may stay half hidden: it must not move from under the pointer.
      const share = focus ? 1 : 0.2;
      const [spareX, spareY] = [w * (1 - share), h * (1 - share)];
      const isInView = x > -spareX && x + w < width + spareX && y > 50 - spareY && y + h < height + spareY;
      if (isInView) return giveFocus();
      const centre = (): Promise<boolean> =>
        setCenter(node.position.x + NODE.width / 2, node.position.y + NODE.height / 2, { zoom: Math.max(zoom, 0.7) });
      void (getNodes().length <= FEW ? fitView(FIT) : centre()).then(() => whenDrawn(giveFocus));
    });
  }, [id, focus]);
}
