import { printValue } from "../print.ts";
import { type Helper, helperFor } from "./handling.ts";
import type { EventOffer, Offers } from "./offers.ts";

const ENGINE = "@rocket.chat/apps-engine/definition";

/** A template tag for text that only TypeScript has. One printer writes both languages, so their logic cannot differ. */
type Typed = (text: TemplateStringsArray, ...values: string[]) => string;

/** A call in `extendConfiguration`. */
type Provision = [helper: Helper, ...argumentList: string[]];

/** `<Name>App.ts`. */
export function printClassSource(className: string, offers: Offers): string {
  const { events } = offers;
  const accessors = ["IConfigurationExtend", "IHttp", "IPersistence", "IRead"];
  const code = printClass(className, offers, String.raw);
  const helpers = events.some(({ methods }) => methods.length > 1) ? ["Only", "Result"] : ["Result"];
  const types = ["Argument", ...events.map(({ name }) => name).sort(), ...helpers];
  const imports = [
    `import { App } from "${ENGINE}/App";`,
    `import type { ${accessors.filter((name) => code.includes(`: ${name}`)).join(", ")} } from "${ENGINE}/accessors";`,
    ...(events.length > 0 ? [`import type {${printList(types, "", " ")}} from "./handlers/interfaces";`] : []),
    `import {${printHelpers(offers)}} from "./index";`,
  ];
  return `${imports.join("\n")}\n\nexport ${code}`;
}

/** `<Name>App.js`, for the package. The engine takes the file's first export as the App. */
export function printClassScript(className: string, offers: Offers, bundle: string): string {
  return `${bundle}const { App } = require("${ENGINE}/App");
const {${printHelpers(offers)}} = shared;

exports.${className} = ${printClass(className, offers, () => "")}`;
}

function printHelpers(offers: Offers): string {
  const helpers = new Set([...provisionsOf(offers).map(([helper]) => helper), ...offers.events.map(helperFor)]);
  return printList([...helpers].sort(), "", " ");
}

function printClass(className: string, offers: Offers, typed: Typed): string {
  const names = offers.events.map(({ name }) => name);
  const provisions = provisionsOf(offers).map(([helper, ...list]) => `    await ${helper}(${list.join(", ")});\n`);
  const methods = offers.events.flatMap((offer) => offer.methods.map((method) => printMethod(offer, method, typed)));
  return `class ${className} extends App ${names.length > 0 ? typed`implements${printList(names, "", " ")}` : ""}{
  ${typed`protected `}async extendConfiguration(configuration${typed`: IConfigurationExtend`})${typed`: Promise<void>`} {
${provisions.join("")}  }
${methods.join("")}}
`;
}

function provisionsOf({ events, commands, endpoints }: Offers): Provision[] {
  const offering = (helper: Helper, offer: object): Provision => [
    helper,
    "this",
    "configuration",
    printValue(offer, "    ", 46),
  ];
  const retries: Provision[] = [["provideRetries", "this", "configuration"]];
  return [
    ["provideSettings", "configuration"],
    ...(events.some(({ kind }) => kind === "post") ? retries : []),
    ...commands.map((command) => offering("provideCommand", command)),
    ...endpoints.map((endpoint) => offering("provideEndpoint", endpoint)),
  ];
}

function printMethod(offer: EventOffer, method: string, typed: Typed): string {
  const { name, kind, subscription } = offer;
  const builder = kind === "extend" ? ["extender"] : kind === "modify" ? ["builder"] : [];
  const stores = kind === "post" ? ["persistence"] : [];
  // An interface with several handlers declares other types for each.
  const type = offer.methods.length > 1 ? `Only<${name}, "${method}">` : name;
  const parameters = [
    `payload${typed`: Argument<${type}>`}`,
    ...builder.map((parameter) => `${parameter}${typed`: Argument<${type}, 1>`}`),
    `read${typed`: IRead`}`,
    `http${typed`: IHttp`}`,
    ...stores.map((parameter) => `${parameter}${typed`: IPersistence`}`),
  ];
  let payload = "payload";
  // Who deleted a message comes apart from the payload, as the handler's last argument.
  if (name === "IPostMessageDeleted") {
    parameters.push(`_modify${typed`: unknown`}`, `deletion${typed`: Argument<${type}, 5>`}`);
    payload = "{ ...payload, deletedBy: deletion.user }";
  }
  const context = `{ ${["app: this", "read", "http", ...stores].join(", ")} }`;
  return `
  ${method}(${printList(parameters, "  ", "")})${typed`: Result<${type}>`} {
    const subscription = ${printValue(subscription, "    ", 32)}${typed` as const`};
    return ${helperFor(offer)}(${[context, "subscription", payload, ...builder].join(", ")});
  }
`;
}

/** On the line, between `padding`, when it is short; else an item a line. */
function printList(items: string[], indent: string, padding: string): string {
  const line = items.join(", ");
  if (line.length <= 60) return `${padding}${line}${padding}`;
  return `\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}`;
}
