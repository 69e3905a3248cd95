import type { Tokens } from "./stages.ts";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeTokens({ input, output, calls, estimated }: Tokens): string {
  const parts = `${input.toLocaleString("en")} in, ${output.toLocaleString("en")} out, ${counted(calls, "call")}`;
  return `${estimated ? "About " : ""}${counted(input + output, "token")} (${parts})`;
}

/** The start of a reply, on one line. */
export function quoted(reply: string): string {
  const words = reply.trim().split(/\s+/).join(" ");
  return `"${words.length > 300 ? `${words.slice(0, 300)}…` : words}"`;
}
