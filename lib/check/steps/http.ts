import type { Code } from "../../project/code.ts";
import { unlessEmpty } from "../checked.ts";
import type { Report } from "../report.ts";
import { UNKNOWN } from "../types/forms.ts";
import { describeValue, QUOTE_IT } from "../types/kinds.ts";
import { quote } from "../words.ts";
import { typeAtOutputPath } from "./output-path.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

/** Stands for a template that reads only `env`. It is valid as a scheme's last part, a host, a port and a path. */
const FROM_ENV = "\0";

export function checkHttp(step: StepOf<"http">, { report, code }: StepContext): Outcome<"http"> {
  const { method, url, headers, query, body } = step;
  const template = code.find(({ path }) => path[0] === "url");
  if (!template?.fault) checkUrl(url, template?.parts ?? [url], report.at("url"));
  if (method === "GET" && body !== undefined) {
    report.at("body").error("needless-key", "A GET request cannot have a `body`.", "Use `query`, or another `method`.");
  }
  for (const [name, value] of Object.entries(headers ?? {})) checkHeader(name, value, report.at("headers", name));
  return {
    result: typeAtOutputPath(UNKNOWN, step.outputPath, "The response", report),
    plan: {
      ...step,
      headers: unlessEmpty(headers),
      query: unlessEmpty(query),
      effect: method === "GET" ? undefined : "write",
    },
  };
}

function checkUrl(url: string, parts: Code["parts"], report: Report): void {
  const firstData = parts.findIndex(
    (part) => typeof part !== "string" && part.references.some(({ root }) => root !== "env"),
  );
  const fixed = parts
    .slice(0, firstData < 0 ? undefined : firstData)
    .map((part) => (typeof part === "string" ? part : FROM_ENV))
    .join("");
  const afterScheme = fixed.replace(/^[^/?#]*:\/\//, "");
  if (firstData >= 0 && !/^[^/?#]+[/?#]/.test(afterScheme)) {
    const message = `The scheme and host of the \`url\` ${quote(url)} must be literal or come from \`env\`, so that data cannot choose the server.`;
    report.error(
      "invalid-url",
      message,
      "Start it with `https://host/` or `{{env.NAME}}/`, and put other templates after that `/`.",
    );
  } else if (
    !fixed.startsWith(FROM_ENV) &&
    !(/^https?:\/\/[^/]/i.test(fixed) && (fixed.includes(FROM_ENV) || URL.canParse(fixed)))
  ) {
    report.error(
      "invalid-url",
      `The \`url\` ${quote(url)} is no http or https address.`,
      "Start it with `https://` and a host.",
    );
  }
}

function checkHeader(name: string, value: unknown, report: Report): void {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name))
    report.error("invalid-name", `${quote(name)} is not a valid name for a header.`);
  // A version such as 1.10 has lost its last digit by now.
  if (typeof value !== "string" && typeof value !== "boolean" && !Number.isInteger(value)) {
    report.error("wrong-type", `The header ${quote(name)} must be text, not ${describeValue(value)}.`, QUOTE_IT);
  }
}
