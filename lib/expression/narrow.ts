import type { Scope } from "./evaluate.ts";
import type { Script } from "./script.ts";

export interface Piece {
  path: string[];
  value: unknown;
}

/** The least of a scope that a script can tell from the whole. No piece lies inside another. */
export function narrow({ references }: Script, scope: Scope): Piece[] {
  const pieces = references
    .filter(({ root }) => Object.hasOwn(scope, root))
    .map(({ root, path }) => follow(scope, root, path));
  const taken = new Set<string>();
  return pieces
    .sort((a, b) => a.path.length - b.path.length)
    .filter(({ path }) => {
      let prefix = "";
      for (const key of path) {
        prefix += `${key.length}:${key}`;
        if (taken.has(prefix)) return false;
      }
      return taken.add(prefix);
    });
}

function follow(scope: Scope, root: string, keys: string[]): Piece {
  const piece: Piece = { path: [root], value: scope[root] };
  for (const key of keys) {
    const { value } = piece;
    if (typeof value !== "object" || value === null || Array.isArray(value)) break;
    // A method such as `hasOwnProperty` needs its whole object.
    if (key === "__proto__" || (key in value && !Object.hasOwn(value, key))) break;
    piece.path.push(key);
    piece.value = (value as Scope)[key];
  }
  return piece;
}
