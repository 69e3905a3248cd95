# Take notices from your app
# Prompt: Let my own app send a notification to a webhook, and say in it which person or channel should get it.

format: 1
name: notify-webhook
description: Passes notices from another app on to a person or a channel.
workflows:
  - name: deliver_notice
    description: Post a notice to a person or a channel.
    params:
      type: object
      required: [to, text]
      properties:
        # The body comes from outside, so it is checked here before any step runs.
        to: { type: string, pattern: "^[#@][0-9a-zA-Z_.-]+$", description: "#channel or @username" }
        text: { type: string, minLength: 1, maxLength: 4000 }
        link: { type: string, pattern: "^https://", description: Where to read more }
    triggers:
      - type: webhook
        path: notify
        params:
          to: "{{event.body.to}}"
          text: "{{event.body.text}}"
          link: "{{event.body?.link}}"
    steps:
      - id: post
        label: Post the notice
        type: api_call
        operationId: chat.postMessage
        inputMapping:
          channel: "{{params.to}}"
          text: "{{[params.text, params.link].filter(Boolean).join('\\n')}}"
        outputPath: message
    output:
      messageId: "{{steps.post.result._id}}"
    examples:
      - args: { to: "#engineering", text: Release 4.2 is out., link: "https://example.com/releases/4.2" }
        calls: [chat.postMessage]
