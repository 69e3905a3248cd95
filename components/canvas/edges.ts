import { type Edge, MarkerType } from "@xyflow/react";
import { triggerId } from "../store/triggers.ts";
import { idOfLink, type Link } from "./graph.ts";
import { type Lane, lanesBetween } from "./lanes.ts";
import { sideOf } from "./placement.ts";
import type { Positions } from "./positions.ts";

/** Past this many steps, links take the direct way and only what is in view is drawn. Below it, Tab reaches every step. */
export const MANY_STEPS = 100;

/** More lines than this from one trigger would hide the steps behind them. */
const MOST_STARTS = 24;

export type LinkEdge = Edge<{ link: Link; lanes: Lane[] }, "link">;

const LOOKS: Record<Link["kind"], { colour: string; dashes?: string; says: string }> = {
  dependsOn: { colour: "var(--color-edge)", says: "runs after" },
  reference: { colour: "var(--color-edge)", dashes: "4 4", says: "uses the result of" },
  // biome-ignore lint/suspicious/noThenProperty: it is the format's word, and this record is never awaited.
  then: { colour: "var(--color-success)", says: "is on the then side of" },
  else: { colour: "var(--color-warning)", says: "is on the else side of" },
};

function edgeOf(link: Link, positions: Positions): LinkEdge {
  const { from, to, kind } = link;
  const { colour, dashes, says } = LOOKS[kind];
  const [start, end] = [positions.get(from), positions.get(to)];
  const bends = start && end && positions.size <= MANY_STEPS;
  return {
    id: idOfLink(link),
    type: "link",
    source: from,
    target: to,
    sourceHandle: sideOf(kind) ?? "after",
    ariaLabel: `${to} ${says} ${from}`,
    style: { stroke: colour, strokeDasharray: dashes },
    markerEnd: { type: MarkerType.ArrowClosed, color: colour, width: 14, height: 14 },
    data: { link, lanes: bends ? lanesBetween(start, end, [...positions.values()]) : [] },
  };
}

/** The links between steps, and from each trigger to the steps that wait for no other. */
export function edgesFor(links: Link[], positions: Positions, triggerCount: number): LinkEdge[] {
  const waiting = new Set(links.map(({ to }) => to));
  const firsts = [...positions.keys()].filter((id) => !waiting.has(id)).slice(0, MOST_STARTS);
  const starts = firsts.flatMap((to) =>
    Array.from({ length: triggerCount }, (_, index): LinkEdge => {
      const edge = edgeOf({ from: triggerId(index), to, kind: "dependsOn" }, positions);
      const style = { ...edge.style, strokeOpacity: 0.45 };
      return { ...edge, style, selectable: false, focusable: false, ariaLabel: `Trigger ${index + 1} starts ${to}` };
    }),
  );
  const edges = new Map(links.map((link) => [idOfLink(link), edgeOf(link, positions)]));
  return [...starts, ...edges.values()];
}
