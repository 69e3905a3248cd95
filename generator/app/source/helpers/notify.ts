import type { IRoom } from "@rocket.chat/apps-engine/definition/rooms";
import type { IUser } from "@rocket.chat/apps-engine/definition/users";
import { type Context, logFailure } from "./context.ts";

interface Place {
  room: IRoom;
  threadId?: string;
}

/** Shows a message that only `user` sees. It never rejects, since an error in a pre-event lets the action through. */
export async function notify(context: Context, user: IUser, { room, threadId }: Place, text: string): Promise<void> {
  try {
    const notifier = context.read.getNotifier();
    const message = notifier.getMessageBuilder().setRoom(room).setText(text);
    if (threadId) message.setThreadId(threadId);
    await notifier.notifyUser(user, message.getMessage());
  } catch (error) {
    logFailure(context, `Could not show a message to ${user.username}.`, error);
  }
}
