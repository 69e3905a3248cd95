import type { Edge } from "./edges.ts";

/** The shortest way along the edges, with both of its ends. */
function wayBetween(edges: Edge[], start: string, end: string): string[] | undefined {
  const next = new Map<string, string[]>();
  for (const { from, to } of edges) next.get(from)?.push(to) ?? next.set(from, [to]);
  // A map's iterator also visits what is added on the way.
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const [id] of cameFrom) {
    for (const to of next.get(id) ?? []) if (!cameFrom.has(to)) cameFrom.set(to, id);
  }
  if (!cameFrom.has(end)) return undefined;
  const way: string[] = [];
  for (let id: string | undefined = end; id !== undefined; id = cameFrom.get(id)) way.push(id);
  return way.reverse();
}

/** Why `to` cannot wait for `from`, if that would close a cycle. */
export function cycleReason(edges: Edge[], from: string, to: string): string | undefined {
  if (from === to) return "A step cannot run after itself.";
  const way = wayBetween(edges, to, from);
  if (!way) return undefined;
  const shown = way.length > 8 ? [...way.slice(0, 4), "…", ...way.slice(-3)] : way;
  return `That would make a cycle: \`${from}\` already waits for \`${to}\` (${shown.join(" → ")}).`;
}
