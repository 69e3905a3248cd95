import { join } from "node:path";
import { buildCommand } from "./command.mjs";

/** A build that cannot be made must fail the tests that need it, and only those. */
export async function setup() {
  try {
    process.env.GANTRY_API_WORKER = join(await buildCommand(), "../api-worker.mjs");
  } catch (error) {
    console.warn(`What is in .built/ is out of date: ${error.message}`);
  }
}
