import snapshot from "../../../.built/runtime.json" with { type: "json" };

/** What one capability adds to a generated server. A server has only the parts that its plan needs. */
export interface Part {
  runtime?: Runtime;
  /** Further files, by their path in `mcp-server/`. */
  files?: Record<string, string>;
  /** For `src/server.ts`: lines at its top, and members of the definition that it serves. */
  imports?: string[];
  members?: string[];
  scripts?: Script[];
  variables?: Variable[];
}

/** Source files by their path in `mcp-server/`, with the packages that they need. */
export interface Runtime {
  files: Record<string, string>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

export interface Script {
  name: string;
  command: string;
  /** Markdown, for the README, which leaves out a script that has none. */
  does?: string;
}

export interface Variable {
  name: string;
  meaning: string;
}

/** Each is what the entry files in `scripts/build/parts/<name>.json` import. */
export const runtimes = snapshot.parts;
