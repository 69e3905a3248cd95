export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | Uint8Array<ArrayBuffer>;
}

export interface HttpReply {
  status: number;
  /** `name` is in lower case. */
  header(name: string): string | undefined;
  text: string;
}

/** There was no whole reply. */
export interface NoReply {
  cause: string;
  /** False only when it is certain that the server never got the request. */
  mayHaveArrived: boolean;
}

/** Makes one exchange. It follows no redirect, repeats nothing and never rejects. */
export type Transport = (request: HttpRequest) => Promise<HttpReply | NoReply>;

export const REPLY_TIMEOUT_MS = 30_000;
