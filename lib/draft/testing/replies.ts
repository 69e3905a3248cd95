// Model-written replies, for a scripted model to give.

const call = (id: string, does: string, operation: string, why: string) => ({
  id,
  type: "api_call",
  does,
  operation,
  why,
});

/** What a model might answer first for `examples/onboarding.yaml`, spaced out as models do. */
export const ONBOARDING_OUTLINE = JSON.stringify(
  {
    outline: [
      {
        name: "onboard_user",
        triggers: ["tool", "IPostUserCreated"],
        steps: [
          call("person", "Look up the new user", "users.info", "Gives the user's id and roles"),
          { id: "rooms", type: "transform", does: "Pick channels by role" },
          call("join", "Add them to each channel", "anyRoom.invite", "Works on public and private channels"),
          call("welcome", "Send a welcome DM", "chat.postMessage", "Sends a direct message by username"),
          { id: "checklist", type: "sampling", does: "Write a first-day checklist" },
          call("create_room", "Create the private room", "groups.create", "Creates a private room with members"),
          { id: "has_buddy", type: "conditional", does: "Is there a buddy?" },
          call("invite_buddy", "Invite the buddy", "groups.invite", "Adds the buddy to the private room"),
          call("post_checklist", "Post the checklist", "chat.sendMessage", "Posts into the new room by its id"),
        ],
      },
    ],
    uses: [],
  },
  null,
  2,
);

export const outlineWith = (operation: string, id = "tell", triggers = ["tool"]) =>
  JSON.stringify({
    outline: [{ name: "onboard_user", triggers, steps: [call(id, "Tell the admins", operation, "Posts by name")] }],
  });

export const TELL_ADMINS = `workflows:
  - name: onboard_user
    steps:
      - id: tell
        type: api_call
        operationId: chat.postMessage
        inputMapping: { channel: "#admin-ops", text: "{{params.username}} has joined." }
`;

/** Carries out a swap of `groups.invite` for `anyRoom.invite` in the onboarding project. */
export const INVITE_ANYWHERE = `workflows:
  - name: onboard_user
    steps:
      - id: invite_buddy
        label: Bring in the buddy
        type: api_call
        operationId: anyRoom.invite
        inputMapping: { roomId: "{{steps.create_room.result._id}}", userId: "@{{params.buddy}}" }
    examples:
      - args: { username: ann, buddy: bob }
        answers: { checklist: "1. Fill in your profile" }
        calls: [users.info, anyRoom.invite, chat.postMessage, groups.create, chat.sendMessage]
      - args: { username: bob }
        answers: { checklist: "1. Fill in your profile" }
        calls: [users.info, anyRoom.invite, chat.postMessage, groups.create, chat.sendMessage]
`;

/** The onboarding project after that swap. */
export const invitingAnywhere = (onboarding: string) =>
  onboarding.replace("Id: groups.invite", "Id: anyRoom.invite").replace(" groups.invite,", "");
