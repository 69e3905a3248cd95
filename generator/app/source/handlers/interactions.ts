import type { IRoom } from "@rocket.chat/apps-engine/definition/rooms";
import type { IUIKitResponse } from "@rocket.chat/apps-engine/definition/uikit";
import type {
  IUIKitModalViewParam,
  UIKitInteractionResponder,
} from "@rocket.chat/apps-engine/definition/uikit/UIKitInteractionResponder";
import type { IUser } from "@rocket.chat/apps-engine/definition/users";
import type { Answer } from "../../../runtime/bridge/protocol.ts";
import { ask, newDelivery } from "../bridge/send.ts";
import { type Context, logFailure } from "../helpers/context.ts";
import { notify } from "../helpers/notify.ts";
import { publicData } from "../helpers/public-data.ts";
import type { AwaitedSubscription } from "./subscription.ts";

/** What the five kinds of interaction have in common. */
interface Interaction {
  getInteractionResponder(): UIKitInteractionResponder;
  getInteractionData(): {
    appId: string;
    user?: IUser;
    room?: IRoom;
    threadId?: string;
    view?: { id: string };
    container?: { type: string; id: string };
  };
}

export async function answerInteraction(
  context: Context,
  { event, timeout }: AwaitedSubscription,
  interaction: Interaction,
): Promise<IUIKitResponse> {
  const responder = interaction.getInteractionResponder();
  const data = interaction.getInteractionData();
  const { user, room, threadId, view, container } = data;
  try {
    const { reply, modal, errors } = await ask<Answer>(context, newDelivery("event", event, publicData(data)), timeout);
    if (reply && user && room) await notify(context, user, { room, threadId }, reply);
    if (view && errors && Object.keys(errors).length > 0)
      return responder.viewErrorResponse({ viewId: view.id, errors });
    if (!modal) return responder.successResponse();
    // The server has seen that it has a title and blocks.
    const shown = modal as unknown as IUIKitModalViewParam;
    const id = view?.id ?? (container?.type === "view" ? container.id : undefined);
    return id ? responder.updateModalViewResponse({ ...shown, id }) : responder.openModalViewResponse(shown);
  } catch (error) {
    logFailure(context, `${event} got no answer.`, error);
    return responder.errorResponse();
  }
}
