export interface Ordered<Node> {
  /** Each node stands after those that it needs, but for one edge of each cycle. Otherwise the given order stays. */
  order: Node[];
  /** In each, a node needs the next, and the last needs the first. */
  cycles: Node[][];
}

/** A depth-first search with a stack of its own, since a chain may be thousands long. */
export function orderBy<Node>(nodes: Node[], needsOf: (node: Node) => Node[]): Ordered<Node> {
  const done = new Set<Node>();
  const depths = new Map<Node, number>();
  const inCycle = new Set<Node>();
  const cycles: Node[][] = [];
  const stack: { node: Node; needs: Iterator<Node> }[] = [];
  const enter = (node: Node): void => {
    depths.set(node, stack.length);
    stack.push({ node, needs: needsOf(node).values() });
  };

  for (const root of nodes) {
    if (!done.has(root)) enter(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const need = top.needs.next();
      if (need.done) {
        done.add(top.node);
        stack.pop();
      } else if (!depths.has(need.value)) enter(need.value);
      else if (!done.has(need.value) && !inCycle.has(top.node)) {
        const cycle = stack.slice(depths.get(need.value)).map(({ node }) => node);
        for (const node of cycle) inCycle.add(node);
        cycles.push(cycle);
      }
    }
  }
  return { order: [...done], cycles };
}
