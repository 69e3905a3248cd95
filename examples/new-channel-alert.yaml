# Announce new channels
# Prompt: When a new public channel is created, post a message that tells the admins who made it.

format: 1
name: new-channel-alert
description: Tells the admins about each new public channel.
workflows:
  - name: announce_channel
    description: "Post in #admin-ops that a channel was created."
    params:
      type: object
      required: [channel]
      properties:
        channel: { type: string, description: "Its name, without #" }
        creator: { type: string, default: someone }
    triggers:
      - type: event
        event: IPostRoomCreate
        # Private channels and direct messages stay private.
        when: event.type === "c"
        params:
          channel: "{{event.slugifiedName}}"
          creator: "{{event.creator?.username}}"
    steps:
      - id: announce
        label: Tell the admins
        type: api_call
        operationId: chat.postMessage
        inputMapping:
          channel: "#admin-ops"
          text: "New channel: #{{params.channel}}, created by {{params.creator}}."
    examples:
      - args: { channel: engineering, creator: bob }
        calls: [chat.postMessage]
