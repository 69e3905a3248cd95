import { WorkspaceError } from "./error.ts";

/** The one spelling of a workspace's address: its origin and sub-path, without a closing slash. */
export function normalBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
    // The text is not shown, since it may be a secret in the wrong place.
    throw new WorkspaceError(
      "The workspace's address (ROCKETCHAT_BASE_URL) must look like https://chat.example.com, with no user or password in it.",
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}
