# Say hello only once
# Prompt: When someone joins a channel, send them a private hello. Remember who has had one, so that nobody gets it twice.

format: 1
name: greet-once
description: Sends one greeting to each person, the first time that they join a public channel.
workflows:
  - name: greet_once
    description: Send a user a direct greeting, unless they have had one.
    params:
      type: object
      required: [userId, username, channel]
      properties:
        userId: { type: string }
        username: { type: string }
        channel: { type: string, description: "Its name, without #" }
    triggers:
      - type: event
        event: IPostRoomUserJoined
        when: event.room.type === "c" && event.joiningUser.type === "user"
        params:
          userId: "{{event.joiningUser.id}}"
          username: "{{event.joiningUser.username}}"
          channel: "{{event.room.slugifiedName}}"
    # By id, which outlasts a change of name. It is stored only once the greeting is sent.
    state:
      key: "{{params.userId}}"
      default: { greeted: false }
      update: { greeted: "{{steps.greet.status === 'ok'}}" }
    steps:
      - id: is_new
        label: Not greeted yet?
        type: conditional
        condition: "!state.greeted"
        thenStep: greet
      - id: greet
        label: Greet them
        type: api_call
        operationId: chat.postMessage
        inputMapping:
          channel: "@{{params.username}}"
          text: "Welcome to #{{params.channel}}! Its pinned messages are a good place to start."
    output:
      greeted: "{{steps.is_new.result}}"
    examples:
      - args: { userId: Xk3v9QpL2mN8rT5wZ, username: erin, channel: general }
        calls: [chat.postMessage]
