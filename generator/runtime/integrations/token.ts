import { createHmac } from "node:crypto";

/** An integration sends its token as it is, so that is not the secret which signs the App's requests. */
export function integrationToken(secret: string): string {
  return createHmac("sha256", secret).update("outgoing integrations").digest("hex");
}
