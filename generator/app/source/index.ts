// All that the App's class calls.
export { provideRetries } from "./bridge/retry.ts";
export { provideCommand } from "./commands/command.ts";
export { provideEndpoint } from "./endpoints/endpoint.ts";
export { answerInteraction } from "./handlers/interactions.ts";
export { extendMessage, extendRoom, modifyEmail, modifyMessage, modifyRoom } from "./handlers/patch.ts";
export { forwardEvent } from "./handlers/post-events.ts";
export {
  guardConversation,
  guardMembership,
  guardUpload,
  isMessagePrevented,
  isPrevented,
} from "./handlers/prevent.ts";
export { provideSettings } from "./settings/settings.ts";
