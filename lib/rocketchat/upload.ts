import type { Send } from "./connection.ts";
import { entityOf } from "./directory.ts";
import { WorkspaceError } from "./error.ts";
import type { Fields } from "./fields.ts";
import { OWN_ROUTES } from "./own-routes.ts";
import type { Body } from "./request.ts";

/** `rooms.uploadFile`. The room shows nothing until the second call. */
export async function uploadFile(
  send: Send,
  { roomId, name, content, encoding, ...message }: Fields,
): Promise<unknown> {
  if (typeof name !== "string" || name === "") throw new WorkspaceError('An upload needs a file name in "name".');
  if (typeof content !== "string") {
    throw new WorkspaceError('An upload\'s "content" must be text. Use JSON.stringify for an object or a list.');
  }
  const body = await multipart(name, decode(content, encoding ?? "utf8"));
  const file = entityOf(await send(OWN_ROUTES.media, { rid: roomId }, body), "file");
  return send(OWN_ROUTES.mediaConfirm, { ...message, rid: roomId, fileId: file._id });
}

function decode(content: string, encoding: unknown): BlobPart {
  if (encoding === "utf8") return content;
  if (encoding !== "base64") throw new WorkspaceError('An upload\'s "encoding" must be utf8 or base64.');
  try {
    return Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  } catch {
    throw new WorkspaceError('The upload\'s "content" is not base64, although its "encoding" says so.');
  }
}

async function multipart(name: string, content: BlobPart): Promise<Body> {
  const form = new FormData();
  // FormData escapes quotes and line breaks, but not a backslash, which the server's parser reads as an escape.
  form.set("file", new Blob([content]), name.replaceAll("\\", "%5C"));
  return bodyOf(form);
}

export async function bodyOf(form: FormData): Promise<Body> {
  const encoded = new Response(form);
  return { type: encoded.headers.get("content-type") ?? "", content: new Uint8Array(await encoded.arrayBuffer()) };
}
