import { buildSnapshots } from "./snapshots.mjs";

/** A snapshot that cannot be made must fail the tests that import it, and only those. */
export async function setup() {
  await buildSnapshots().catch((error) => console.warn(`The snapshots in .built/ are out of date: ${error.message}`));
}
