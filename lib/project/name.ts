/** The nearest name that a project may have. */
export function projectNameOf(text: string): string {
  const words = text.replace(/[^\p{L}\p{M}\p{N} _.-]+/gu, "-").replace(/^[^\p{L}\p{N}]+/u, "");
  return words.slice(0, 64).replace(/[ .\p{Cs}]+$/u, "") || "project";
}
