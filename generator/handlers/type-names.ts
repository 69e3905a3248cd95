import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { type OwnType, parseOwnType } from "../../lib/check/types/own-type.ts";
import { slugOf } from "../../lib/project/slug.ts";
import { printString } from "../print.ts";

interface Definition {
  type: string;
  json: string;
}

/** Each schema is compared with each of them. */
const MOST_SCOPES = 20;

/** The names in `src/handler-types.ts`, each of which means one thing. */
export class TypeNames {
  /** How often each was wanted. `HandlerContext` is exported beside them. */
  readonly #taken = new Map([["HandlerContext", 1]]);
  readonly #imports = new Map<string, string>();
  readonly #importLines: string[] = [];
  /** Each schema brings its own `$defs`. Those that agree share a scope, and so their types. */
  readonly #scopes: Map<string, Definition>[] = [];

  get imports(): string {
    return this.#importLines.join("");
  }

  /** A free name like `wanted`, in the one spelling that the type library leaves as it is. */
  claim(wanted: string): string {
    const name = slugOf(wanted, "type")
      .replace(/(?:^|-|(?<=\d))([a-z])|-/g, (_, initial = "") => initial.toUpperCase())
      .replace(/^\d/, "Type$&");
    return this.#free(name);
  }

  imported({ module, name }: OwnType): string {
    const known = this.#imports.get(`${module}#${name}`);
    if (known) return known;
    // Any word can be exported, but one in lower case may be a keyword.
    const local = /^[A-Z]/.test(name) ? this.#free(name) : this.claim(name);
    this.#imports.set(`${module}#${name}`, local);
    this.#importLines.push(
      `import type { ${name}${local === name ? "" : ` as ${local}`} } from ${printString(module)};\n`,
    );
    return local;
  }

  /** The types of a schema's definitions, by `$ref`, and those among them that are yet to be declared. */
  define(definitions: Record<string, Schema>): { refs: Map<string, string>; fresh: [string, Schema][] } {
    const entries = Object.entries(definitions).map(([key, schema]) => ({ key, schema, json: JSON.stringify(schema) }));
    const shared = this.#scopes.find((scope) =>
      entries.every(({ key, json }) => (scope.get(key)?.json ?? json) === json),
    );
    const scope = shared ?? new Map<string, Definition>();
    if (!shared && this.#scopes.length < MOST_SCOPES) this.#scopes.push(scope);
    const refs = new Map<string, string>();
    const fresh: [string, Schema][] = [];
    for (const { key, schema, json } of entries) {
      const own = parseOwnType(schema["x-ts-type"]);
      const type = scope.get(key)?.type ?? (own ? this.imported(own) : this.claim(key));
      if (!scope.has(key) && !own) fresh.push([type, schema]);
      scope.set(key, { type, json });
      refs.set(`#/$defs/${key}`, type);
    }
    return { refs, fresh };
  }

  #free(name: string): string {
    const count = (this.#taken.get(name) ?? 0) + 1;
    this.#taken.set(name, count);
    return count === 1 ? name : this.#free(`${name}${count}`);
  }
}
