/** The part of a response at a path such as `messages[0].msg`. */
export function partAt(response: unknown, path: string | undefined): unknown {
  let part = response;
  for (const key of path?.match(/[^.[\]]+/g) ?? []) {
    if (typeof part !== "object" || part === null || !Object.hasOwn(part, key)) {
      const members = typeof part === "object" && part !== null ? Object.keys(part).slice(0, 20).join(", ") : "";
      throw new Error(`outputPath "${path}": the response has no "${key}" there${members && `, only ${members}`}.`);
    }
    part = (part as Record<string, unknown>)[key];
  }
  return part;
}
