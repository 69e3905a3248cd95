/** An MCP client that a generated server can be registered with. */
export interface Client {
  /** What `--register` takes. */
  id: "gemini-cli" | "claude-code" | "claude-desktop" | "vscode" | "cursor" | "codex";
  title: string;
  /** Where it keeps its servers, as its users know the place. */
  file: string;
  format: "json" | "toml";
  /** The member of that file that holds the servers, by name. */
  section: string;
}

export const CLIENTS: Client[] = [
  { id: "gemini-cli", title: "gemini-cli", file: "~/.gemini/settings.json", format: "json", section: "mcpServers" },
  { id: "claude-code", title: "Claude Code", file: ".mcp.json", format: "json", section: "mcpServers" },
  {
    id: "claude-desktop",
    title: "Claude Desktop",
    file: "claude_desktop_config.json",
    format: "json",
    section: "mcpServers",
  },
  { id: "vscode", title: "VS Code", file: ".vscode/mcp.json", format: "json", section: "servers" },
  { id: "cursor", title: "Cursor", file: ".cursor/mcp.json", format: "json", section: "mcpServers" },
  { id: "codex", title: "Codex", file: "~/.codex/config.toml", format: "toml", section: "mcp_servers" },
];

export const CLIENT_IDS: string = CLIENTS.map(({ id }) => id).join(", ");

/** By id or title, however it is cased and spaced: `vscode`, `vs-code` and `VS Code` are one. */
export function findClient(name: string): Client | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s_-]|cli$/g, "");
  return CLIENTS.find(({ id }) => bare(id) === bare(name));
}
