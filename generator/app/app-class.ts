import { printString } from "../print.ts";
import type { Subscription } from "./subscriptions.ts";

const ENGINE = "@rocket.chat/apps-engine/definition";

/** A template tag for text that only TypeScript has. One printer writes both languages, so their logic cannot differ. */
type Typed = (text: TemplateStringsArray, ...values: string[]) => string;

/** `<Name>App.ts`. */
export function printClassSource(className: string, subscriptions: Subscription[]): string {
  const deletes = subscriptions.some(isDeletion)
    ? `import type { IMessageDeleteContext } from "${ENGINE}/messages";\n`
    : "";
  return `import { App } from "${ENGINE}/App";
import type { IConfigurationExtend, IHttp, IRead } from "${ENGINE}/accessors";
${deletes}import { forwardEvent } from "./handlers/forward-event";
import type {${printInterfaces(subscriptions)}} from "./handlers/interfaces";
import { provideSettings } from "./settings/settings";

export ${printClass(className, subscriptions, String.raw)}`;
}

/** `<Name>App.js`, for the package. The engine takes the file's first export as the App. */
export function printClassScript(className: string, subscriptions: Subscription[], bundle: string): string {
  return `${bundle}const { App } = require("${ENGINE}/App");

exports.${className} = ${printClass(className, subscriptions, () => "")}`;
}

function printClass(className: string, subscriptions: Subscription[], typed: Typed): string {
  return `class ${className} extends App ${typed`implements${printInterfaces(subscriptions)}`}{
  ${typed`protected `}extendConfiguration(configuration${typed`: IConfigurationExtend`})${typed`: Promise<void>`} {
    return provideSettings(configuration);
  }
${subscriptions.map((subscription) => printMethod(subscription, typed)).join("")}}
`;
}

function printMethod(subscription: Subscription, typed: Typed): string {
  const { event, method, includeOwn } = subscription;
  const parameters = [`payload${typed`: object`}`, `read${typed`: IRead`}`, `http${typed`: IHttp`}`];
  const members = [`event: ${printString(event)}`, "payload", ...(includeOwn ? ["includeOwn: true"] : [])];
  if (isDeletion(subscription)) {
    parameters.push(`_persistence${typed`: unknown`}`, `_modify${typed`: unknown`}`);
    parameters.push(`context${typed`: IMessageDeleteContext`}`);
    members[1] = "payload: { ...payload, deletedBy: context.user }";
  }
  return `
  ${method}(${printList(parameters, "  ", "")})${typed`: Promise<void>`} {
    return forwardEvent(this, read, http, {${printList(members, "    ", " ")}});
  }
`;
}

/** Who deleted a message comes apart from the payload, as the handler's last argument. */
function isDeletion({ event }: Subscription): boolean {
  return event === "IPostMessageDeleted";
}

function printInterfaces(subscriptions: Subscription[]): string {
  const names = subscriptions.map(({ event }) => event);
  return printList(names, "", " ");
}

/** On the line, between `padding`, when it is short; else an item a line. */
function printList(items: string[], indent: string, padding: string): string {
  const line = items.join(", ");
  if (line.length <= 70) return `${padding}${line}${padding}`;
  return `\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}`;
}
