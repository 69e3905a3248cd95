import type { Fields } from "../../../lib/rocketchat/fields.ts";

/** As from the App, a field without a value is absent. */
export function present(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null && value !== undefined));
}

/** Only the fields that `names` lists, each under its key there. */
export function renamed(document: Fields, names: Record<string, string>): Fields {
  return present(Object.fromEntries(Object.entries(names).map(([name, source]) => [name, document[source]])));
}
