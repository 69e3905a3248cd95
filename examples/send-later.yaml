# Send a message later
# Prompt: Hold a message that I write at night, and deliver it at the date and time that I pick, in my time zone.

format: 1
name: send-later
description: Delivers a message at a chosen time, also after a restart.
workflows:
  - name: send_later
    description: Post a message to a person or a channel at a later time.
    params:
      type: object
      required: [to, text, at, timeZone]
      properties:
        to: { type: string, pattern: "^[#@][0-9a-zA-Z_.-]+$", description: "#channel or @username" }
        text: { type: string, minLength: 1, maxLength: 4000 }
        at: { type: string, description: "Local date and time, such as 2030-03-01T09:00" }
        timeZone: { type: string, description: "Such as Europe/Berlin" }
    steps:
      - id: hold
        label: Wait until then
        type: wait
        until: "{{fromZone(params.at, params.timeZone)}}"
      - id: post
        label: Deliver it
        type: api_call
        operationId: chat.postMessage
        dependsOn: [hold]
        inputMapping: { channel: "{{params.to}}", text: "{{params.text}}" }
        outputPath: message
    output:
      messageId: "{{steps.post.result._id}}"
    examples:
      - args: { to: "@ann", text: The night's backup is done., at: "2030-03-01T09:00", timeZone: Europe/Berlin }
        calls: [chat.postMessage]
