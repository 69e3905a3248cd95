# Block banned words
# Prompt: Stop a message that contains a swear word before it is sent, and report the attempt to the moderators.

format: 1
name: word-filter
description: Keeps messages with banned words out of public channels.
workflows:
  - name: filter_message
    description: Refuse a message with a banned word, and tell the moderators.
    params:
      type: object
      required: [text, sender, channel]
      properties:
        text: { type: string }
        sender: { type: string, description: A username }
        channel: { type: string, description: "Its name, without #" }
    triggers:
      - type: event
        event: IPreMessageSentPrevent
        # While the server is down, people can still talk.
        onError: allow
        # Private channels and direct messages stay private.
        when: event.room.type === "c" && event.text !== undefined
        params:
          text: "{{event.text}}"
          sender: "{{event.sender.username}}"
          channel: "{{event.room.slugifiedName}}"
    steps:
      - id: found
        label: Look for banned words
        type: transform
        # Whole words only, so that "check" is not taken for "heck".
        expression: |
          const banned = ["darn", "heck"];
          const words = new Set(params.text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
          return banned.filter((word) => words.has(word));
      - id: is_banned
        label: Is there one?
        type: conditional
        condition: steps.found.result.length > 0
        thenStep: report
      # The output does not refer to this step, so the sender does not wait for it.
      - id: report
        label: Tell the moderators
        type: api_call
        operationId: chat.postMessage
        inputMapping:
          channel: "#mod-team"
          text: "Blocked a message from {{params.sender}} in #{{params.channel}}, for: {{steps.found.result.join(', ')}}"
    output:
      prevent: "{{steps.is_banned.result}}"
      reason: That message has a word that is not allowed here.
    examples:
      - args: { text: "Darn, the build broke again.", sender: bob, channel: general }
        calls: [chat.postMessage]
      - args: { text: Please check the build., sender: bob, channel: general }
        calls: []
