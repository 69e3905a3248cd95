// The catalog and the runtime's sources are two thirds of the quick bundle, and a run needs little of them. They go
// into a file beside it, from which each member is read when it is first asked for.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escapeUnit } from "../../generator/print.ts";
import { isRecord } from "../../lib/project/values.ts";

/** A smaller object is read whole. */
const WHOLE_LENGTH = 40_000;
const READER = join(import.meta.dirname, "lazy-record.mjs");

/**
 * @param {string} file Where the data goes.
 * @returns {import("esbuild").Plugin}
 */
export function dataAside(file) {
  const pieces = [];
  let size = 0;

  /** An expression that gives the value. */
  function setAside(value) {
    const json = JSON.stringify(value);
    if (json.length > WHOLE_LENGTH && isRecord(value) && Object.values(value).some(isRecord)) {
      const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}: ${setAside(member)}`);
      return `lazyRecord({${members.join()}})`;
    }
    // ASCII is read and parsed faster.
    pieces.push(json.replace(/[\u0080-\uffff]/g, escapeUnit));
    const start = size;
    size += pieces.at(-1).length;
    return `"${start} ${size}"`;
  }

  return {
    name: "data-aside",
    setup({ onLoad, onEnd }) {
      onLoad({ filter: /\.json$/ }, ({ path }) => {
        const value = JSON.parse(readFileSync(path, "utf8"));
        if (JSON.stringify(value).length <= WHOLE_LENGTH) return undefined;
        return { contents: `import { lazyRecord } from ${JSON.stringify(READER)}; export default ${setAside(value)};` };
      });
      onEnd(() => writeFileSync(file, pieces.join("")));
    },
  };
}
