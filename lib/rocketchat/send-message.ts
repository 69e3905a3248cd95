import type { Send } from "./connection.ts";
import { entityOf } from "./directory.ts";
import { interruptedWrite, isOutcomeUnknown } from "./error.ts";
import { type Fields, isFields } from "./fields.ts";
import type { Intent } from "./intent.ts";
import { OWN_ROUTES } from "./own-routes.ts";
import type { Route } from "./route.ts";

/** `chat.sendMessage` under an id of our own, by which a lost reply is settled: one id never makes two messages. */
export async function sendMessage(send: Send, route: Route, input: Fields, intent?: Intent): Promise<unknown> {
  const draft = input.message;
  if (!isFields(draft)) return send(route, input);
  const _id = draft._id ?? intent?.id ?? crypto.randomUUID().replaceAll("-", "");
  const post = (): Promise<unknown> => send(route, { ...input, message: { ...draft, _id } });
  const find = (): Promise<unknown> => send(OWN_ROUTES.getMessage, { msgId: _id });

  try {
    if (intent?.unsettled) throw interruptedWrite();
    return await post();
  } catch (error) {
    if (!isOutcomeUnknown(error)) throw error;
    // The first request may still be on its way, so the second can be refused as a duplicate; hence the last look.
    for (const settle of [find, post, find]) {
      const message = await settle()
        .then((response) => entityOf(response, "message"))
        .catch(() => undefined);
      if (message) return { message, success: true };
    }
    throw error;
  }
}
