export type Task = () => Promise<unknown>;

export const range = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** Median milliseconds of each task, after one round of warming up. Tasks take turns, so that drift hits all alike. */
export async function medians(rounds: number, tasks: Task[]): Promise<number[]> {
  const samples: number[][] = tasks.map(() => []);
  for (let round = 0; round <= rounds; round++)
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (round > 0) samples[index]?.push(performance.now() - start);
    }
  return samples.map(median);
}

export const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
export const against = (floor: number, value: number): string => `${ms(value)}, ${(value / floor).toFixed(2)}×`;

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHead(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
