// Copies the runtime for generated servers out of the real source files, by following their imports.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { Node, Project, SyntaxKind } from "ts-morph";
import { root } from "./stamp.mjs";

/** Each file there lists a part's entry files. Every server has `core`, so each other part holds only what that lacks. */
const PARTS = join(import.meta.dirname, "parts");

/** Where each of our folders goes in `mcp-server/`. The first match counts. */
const PLACES = [
  ["generator/server/shipped/scripts/", "scripts/"],
  ["generator/server/shipped/", "src/engine/trial/"],
  ["generator/runtime/", "src/engine/host/"],
  ["lib/engine/", "src/engine/"],
  ["lib/", "src/engine/"],
];

const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
const parser = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });

export function snapshotRuntime() {
  const entriesOf = (name) => new Set(JSON.parse(readFileSync(join(PARTS, `${name}.json`), "utf8")));
  const core = entriesOf("core");
  const parts = { core: copyPart(core, new Set(), ["typescript", "@types/node"]) };
  for (const name of readdirSync(PARTS).map((file) => posix.parse(file).name)) {
    parts[name] ??= copyPart(entriesOf(name), core);
  }
  return { parts };
}

/**
 * @param {Set<string>} paths The part's entry files. It grows to hold all that they import.
 * @param {Set<string>} present Files that the server has anyway.
 * @param {string[]} tools Packages that nothing imports.
 */
function copyPart(paths, present, tools = []) {
  const files = {};
  const imported = new Set();
  for (const path of paths) {
    const file = parser.createSourceFile(path, readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n"));
    const changes = [];
    for (const literal of file.getDescendantsOfKind(SyntaxKind.StringLiteral).filter(isSpecifier)) {
      const specifier = literal.getLiteralValue();
      if (specifier.startsWith(".")) {
        const target = posix.join(posix.dirname(path), specifier);
        if (!present.has(target)) paths.add(target);
        const span = { start: literal.getStart() + 1, length: specifier.length };
        changes.push({ span, newText: specifierOf(placeOf(path), placeOf(target)) });
      } else if (!isBuiltin(specifier)) imported.add(/^(@[^/]+\/)?[^/]+/.exec(specifier)[0]);
    }
    files[placeOf(path)] = file.applyTextChanges(changes).getFullText();
    parser.removeSourceFile(file);
  }
  if (Object.keys(files).length < paths.size) throw new Error("Two runtime files have one place. Change PLACES.");
  return {
    files,
    dependencies: versionsOf([...imported].flatMap((name) => [name, ...peersOf(name)])),
    devDependencies: versionsOf([...tools, ...[...imported].map((name) => `@types/${name}`).filter(locked)]),
  };
}

function isSpecifier(literal) {
  const parent = literal.getParent();
  if (Node.isCallExpression(parent)) return parent.getExpression().isKind(SyntaxKind.ImportKeyword);
  return (
    Node.isImportDeclaration(parent) || Node.isExportDeclaration(parent) || Node.isImportTypeNode(parent.getParent())
  );
}

function placeOf(path) {
  const place = PLACES.find(([folder]) => path.startsWith(folder));
  if (!place) throw new Error(`The runtime imports ${path}, which has no place in a generated server.`);
  return path.replace(...place);
}

function specifierOf(from, to) {
  const path = posix.relative(posix.dirname(from), to);
  return path.startsWith("../") ? path : `./${path}`;
}

const locked = (name) => packages[`node_modules/${name}`];

function peersOf(name) {
  const { peerDependencies = {}, peerDependenciesMeta = {} } = locked(name) ?? {};
  return Object.keys(peerDependencies).filter((peer) => !peerDependenciesMeta[peer]?.optional);
}

function versionsOf(names) {
  const missing = names.find((name) => !locked(name));
  if (missing) throw new Error(`The runtime imports ${missing}, which is not in package-lock.json.`);
  return Object.fromEntries(names.map((name) => [name, locked(name).version]));
}
