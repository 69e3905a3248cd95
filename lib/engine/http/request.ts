import type { Script } from "../../expression/script.ts";
import type { HttpPlan } from "../plan.ts";
import type { Renderer, Rules } from "../render.ts";

export interface HttpRequest {
  method: string;
  url: URL;
  headers: Headers;
  body?: string;
}

const FORM = "application/x-www-form-urlencoded";

export async function requestOf(step: HttpPlan, renderer: Renderer, onValue: Rules["onValue"]): Promise<HttpRequest> {
  const address = await renderer.text(step.url, "url", { onValue, encode: encodeInUrl });
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new Error("url: this is not an http or https address.");
  const url = new URL(address);
  const query = formOf(await renderer.fields(step.query, { onValue }));
  // Appended as text, since `searchParams` would spell the author's own query anew.
  if (query) url.search += `${url.search && "&"}${query}`;

  const headers = new Headers();
  for (const [name, value] of Object.entries(await renderer.fields(step.headers, { onValue }))) {
    if (value === null || /[^\t\x20-\xff]/.test(textOf(value)))
      throw new Error(`headers.${name}: a header cannot hold null, a line break or a character outside Latin-1.`);
    headers.set(name, textOf(value));
  }

  const type = headers.get("content-type") ?? "";
  const body = await renderer.value(step.body, "body", {
    onValue,
    encode: typeof step.body === "string" ? encoderFor(type) : undefined,
  });
  if (body === undefined || typeof body === "string") return { method: step.method, url, headers, body };
  if (!type) headers.set("content-type", "application/json");
  return { method: step.method, url, headers, body: type.includes(FORM) ? formOf(Object(body)) : JSON.stringify(body) };
}

function encodeInUrl(value: string, before: string, script: Script): string {
  const hostIsSettled = /^[^:]*:\/\/[^/?#]*[/?#]/.test(before);
  if (!hostIsSettled) {
    if (script.references.every(({ root }) => root === "env")) return value;
    throw new Error("url: the scheme and the host must be literal or come from env. Put a / before this template.");
  }
  // An empty or a dot segment would lead to another resource, however it is encoded.
  if (/^[^?#]*\/\.?$/.test(before) && /^\.{0,2}$/.test(value))
    throw new Error(`url: ${JSON.stringify(value)} cannot be a part of a path.`);
  return encodeURIComponent(value);
}

/** For values inside a body that the author wrote as text. */
function encoderFor(type: string): Rules["encode"] {
  if (type.includes(FORM)) return (value) => encodeURIComponent(value);
  if (!type.includes("json")) return undefined;
  return (value, before) => {
    const insideString = before.replace(/\\./gs, "").split('"').length % 2 === 0;
    if (insideString) return JSON.stringify(value).slice(1, -1);
    try {
      return JSON.stringify(JSON.parse(value));
    } catch {
      return JSON.stringify(value);
    }
  };
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

/** A list repeats its name. */
const formOf = (fields: Record<string, unknown>): string =>
  String(
    new URLSearchParams(
      Object.entries(fields).flatMap(([name, value]) => [value].flat().map((one) => [name, textOf(one)])),
    ),
  );
