import { writeFile } from "node:fs/promises";
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { type InterfaceDeclaration, type MethodSignature, Project, SyntaxKind, type Type } from "ts-morph";
import { definitionName, standAlone } from "../../lib/catalog/definitions.ts";
import { correctDefinitions, EXTRA_FIELDS, REAL_METHODS } from "./events-corrections.ts";
import { EVENT_TABLE } from "./events-table.ts";
import { createTypeConverter } from "./type-schema.ts";

const DEFINITIONS = "node_modules/@rocket.chat/apps-engine/definition";
const TIME: Schema = { type: "string", format: "date-time", description: "When the event happened" };
/** Newer than the engine that Apps are typed against and tested in. */
const TOO_NEW = new Set([
  "IMediaCallHandler",
  "executeBlockSuggestionHandler",
  "executeLivechatViewSubmitHandler",
  "executeLivechatViewClosedHandler",
]);

/** Writes the events' summaries and payload schemas, from the installed Apps-Engine. */
export async function buildEvents(): Promise<void> {
  const project = new Project({ compilerOptions: { strict: true, types: ["node"] } });
  const files = project.addSourceFilesAtPaths(`${DEFINITIONS}/**/*.d.ts`);
  const interfaces = new Map(files.flatMap((file) => file.getInterfaces()).map((node) => [node.getName(), node]));
  const list = project.getSourceFileOrThrow("AppInterface.d.ts").getEnumOrThrow("AppInterface");
  const converter = createTypeConverter(list);

  const members = list.getMembers().filter((member) => !TOO_NEW.has(member.getName()));
  const events = members.map((member) => {
    const name = member.getName();
    const row = EVENT_TABLE[name];
    if (!row) throw new Error(`The event ${name} is new. Give it a row in scripts/catalog/events-table.ts.`);
    const handlers = handlersOf(interfaces.get(name));
    const [kind, summary, words] = row;
    return {
      entry: { name, kind, summary, methods: REAL_METHODS[name] ?? handlers.map(methodName), words },
      forms: handlers.map((handler) => converter.schemaOf(payloadType(handler))),
    };
  });

  const definitions = correctDefinitions(converter.definitions);
  const payloads = events.map(({ entry, forms }) => [entry.name, payloadSchema(entry.name, forms, definitions)]);
  const summaries = events.map(({ entry }) => entry);
  await writeFile("lib/catalog/data/events.json", `${JSON.stringify(summaries, null, 1)}\n`);
  const stored = standAlone({ properties: Object.fromEntries(payloads) }, definitions);
  await writeFile(
    "lib/catalog/data/events-payloads.json",
    `${JSON.stringify({ payloads: stored.properties, definitions: stored.$defs })}\n`,
  );
}

/** The optional `check…` methods are left out: they only decide whether a handler is called. */
function handlersOf(declaration: InterfaceDeclaration | undefined): MethodSignature[] {
  return (
    declaration
      ?.getMethods()
      .filter((method) => methodName(method).startsWith("execute") && !TOO_NEW.has(methodName(method))) ?? []
  );
}

/** Many names are computed, such as `[AppMethod.EXECUTE_POST_USER_CREATED]`. */
function methodName(method: MethodSignature): string {
  const computed = method.getNameNode().asKind(SyntaxKind.ComputedPropertyName);
  return computed ? String(computed.getExpression().getType().getLiteralValueOrThrow()) : method.getName();
}

/** A UIKit handler gets an object whose method returns the data. */
function payloadType(handler: MethodSignature): Type {
  const declared = handler.getParameterOrThrow(() => true).getType();
  const getter = declared.getProperty("getInteractionData")?.getTypeAtLocation(handler).getCallSignatures()[0];
  return getter?.getReturnType() ?? declared;
}

/** One object for all of an event's handlers: a field is required only if each of them gets it. */
function payloadSchema(event: string, references: Schema[], definitions: Record<string, Schema>): Schema {
  const forms = references.map((form) => (form.$ref && definitions[definitionName(form.$ref)]) || form);
  const properties = Object.assign({}, ...forms.map((form) => form.properties), EXTRA_FIELDS[event], { time: TIME });
  const required = Object.keys(properties).filter((field) => forms.every((form) => form.required?.includes(field)));
  return { type: "object", properties, required: [...required, "time"] };
}
