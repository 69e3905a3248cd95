import type { IMessage } from "@rocket.chat/core-typings";

/** The client carries this out as `rooms.media` and then `rooms.mediaConfirm`. */
export interface UploadFile {
  request: { roomId: string; name: string; content: string; encoding?: "utf8" | "base64"; msg?: string };
  response: { message: IMessage };
}
