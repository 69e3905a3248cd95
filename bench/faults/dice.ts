import { createHash } from "node:crypto";

/** A number from 0 up to 1 that depends only on the seed and on what it is thrown for. */
export type Dice = (...purpose: unknown[]) => number;

export const diceOf =
  (seed: string): Dice =>
  (...purpose) =>
    createHash("sha256")
      .update(JSON.stringify([seed, purpose]))
      .digest()
      .readUInt32BE() /
    2 ** 32;
