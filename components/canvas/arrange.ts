import { Graph, layout } from "@dagrejs/dagre";
import type { Link } from "./graph.ts";

export const NODE = { width: 228, height: 76 };
export const TRIGGER = { width: 176, height: 52 };
export const GAP = { x: 64, y: 28 };

export interface Point {
  x: number;
  y: number;
}

/** Dagre recurses along paths, and adds a node for each column that an edge crosses: past this, it takes seconds. */
const DAGRE_STEPS = 120;

/** The steps of each column: one to the right of all that it depends on. Steps in a cycle share the last. */
function columnsOf(ids: string[], links: Link[]): string[][] {
  const waiting = new Map(ids.map((id) => [id, 0]));
  const next = new Map<string, string[]>(ids.map((id) => [id, []]));
  for (const { from, to } of links) {
    next.get(from)?.push(to);
    waiting.set(to, (waiting.get(to) ?? 0) + 1);
  }
  const release = (id: string): boolean => waiting.set(id, (waiting.get(id) ?? 0) - 1).get(id) === 0;
  const columns: string[][] = [];
  let column = ids.filter((id) => waiting.get(id) === 0);
  while (column.length > 0) {
    columns.push(column);
    column = column.flatMap((id) => next.get(id) ?? []).filter(release);
  }
  return [...columns, ids.filter((id) => waiting.get(id) !== 0)];
}

function inColumns(ids: string[], links: Link[]): Map<string, Point> {
  return new Map(
    columnsOf(ids, links).flatMap((column, x) =>
      column.map((id, y) => [
        id,
        { x: x * (NODE.width + GAP.x), y: (y - (column.length - 1) / 2) * (NODE.height + GAP.y) },
      ]),
    ),
  );
}

function withDagre(ids: string[], links: Link[]): Map<string, Point> {
  // Dagre keeps nodes as the keys of plain objects, so it gets our own names rather than the user's.
  const keys = new Map(ids.map((id, index) => [id, `n${index}`]));
  const keyOf = (id: string): string => keys.get(id) ?? "";
  const graph = new Graph().setGraph({ rankdir: "LR", ranksep: GAP.x, nodesep: GAP.y });
  for (const id of ids) graph.setNode(keyOf(id), { ...NODE });
  for (const { from, to } of links) graph.setEdge(keyOf(from), keyOf(to), {});
  layout(graph);
  return new Map(
    ids.map((id) => {
      const { x, y } = graph.node(keyOf(id));
      return [id, { x: Math.round(x - NODE.width / 2), y: Math.round(y - NODE.height / 2) }];
    }),
  );
}

/** Lays steps out from left to right. Gives the top left corner of each. */
export function arrange(ids: string[], links: Link[]): Map<string, Point> {
  const isSmall = ids.length <= DAGRE_STEPS && links.length <= 2 * DAGRE_STEPS;
  return isSmall ? withDagre(ids, links) : inColumns(ids, links);
}
