import { check as checkAsIs } from "../../lib/check/check.ts";
import { fetchCatalogUpdate } from "./catalog-update.ts";

// `check` would load this at the first fault of shape, when the server may be gone.
const shapeLoaded = import("../../lib/check/shape.ts");

/** `check` for a worker, which has a catalog of its own. It asks the server only about an operation that it lacks. */
export const check: typeof checkAsIs = async (...args) => {
  const [checked] = await Promise.all([checkAsIs(...args), shapeLoaded]);
  const lacksOne = checked.problems.some(({ code }) => code === "unknown-operation");
  return lacksOne && (await fetchCatalogUpdate()) ? checkAsIs(...args) : checked;
};
