/** A document of blocks. One that is absent or false is left out. */
export function documentOf(...blocks: (string | false | undefined)[]): string {
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** The cells are Markdown already. */
export function tableOf(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function codeBlock(language: string, ...lines: string[]): string {
  return [`\`\`\`${language}`, ...lines, "```"].join("\n");
}
