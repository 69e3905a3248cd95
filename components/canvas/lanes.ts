import { NODE, type Point } from "./arrange.ts";

/** A level stretch of a link, which takes it past a column of steps. */
export interface Lane {
  left: number;
  right: number;
  y: number;
}

const MARGIN = 14;

/**
 * The way from one step to another through the gaps between those that stand in between. A link that ran behind a step
 * would seem to start at it.
 */
export function lanesBetween(from: Point, to: Point, steps: Point[]): Lane[] {
  const columns: { left: number; right: number; tops: number[] }[] = [];
  const between = steps.filter(({ x }) => x > from.x + NODE.width && x + NODE.width < to.x);
  for (const { x, y } of between.sort((a, b) => a.x - b.x)) {
    const last = columns.at(-1);
    if (last && x < last.right) Object.assign(last, { right: x + NODE.width, tops: [...last.tops, y] });
    else columns.push({ left: x, right: x + NODE.width, tops: [y] });
  }
  return columns.map(({ left, right, tops }) => {
    const straight = from.y + NODE.height / 2 + ((to.y - from.y) * (left - from.x)) / (to.x - from.x);
    const [y = straight] = [straight, ...tops.flatMap((top) => [top - MARGIN, top + NODE.height + MARGIN])]
      .filter((height) => tops.every((top) => height <= top - MARGIN || height >= top + NODE.height + MARGIN))
      .sort((a, b) => Math.abs(a - straight) - Math.abs(b - straight));
    return { left, right, y };
  });
}
