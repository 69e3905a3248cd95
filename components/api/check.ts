import { check as checkAsIs } from "../../lib/check/check.ts";
import { fetchCatalogUpdate } from "./catalog-update.ts";

/** `check` for a worker, which has a catalog of its own. It asks the server only about an operation that it lacks. */
export const check: typeof checkAsIs = async (...args) => {
  const checked = await checkAsIs(...args);
  const lacksOne = checked.problems.some(({ code }) => code === "unknown-operation");
  return lacksOne && (await fetchCatalogUpdate()) ? checkAsIs(...args) : checked;
};
