# Set up channels from a list
# Prompt: For each session of a conference, create a channel, set its topic and invite its host. Running it again must not fail.

format: 1
name: conference-channels
description: Opens a channel for each session of a conference.
workflows:
  - name: set_up_sessions
    description: Give each session a public channel, with its topic and its host in it. Safe to run again.
    params:
      type: object
      required: [sessions]
      properties:
        sessions: { type: array, items: { $ref: "#/schemas/Session" } }
    steps:
      - id: each_session
        label: Set up each session
        type: call
        workflow: set_up_session
        forEach: "{{params.sessions}}"
        as: session
        inputMapping: { channel: "{{session.channel}}", topic: "{{session.topic}}", host: "{{session.host}}" }
    output:
      channels: "{{steps.each_session.result.map((session) => session.channel)}}"
    examples:
      - args:
          sessions:
            - { channel: keynote, topic: Where we go next, host: ann }
            - { channel: workshop, topic: Writing your first bot, host: bob }
        calls: [channels.create, channels.setTopic, channels.invite]

  - name: set_up_session
    description: Open one session's channel.
    params: { $ref: "#/schemas/Session" }
    # No tool of its own: only the workflow above runs it.
    triggers: []
    steps:
      - id: create
        label: Create the channel
        type: api_call
        operationId: channels.create
        reuseExisting: true
        inputMapping: { name: "{{params.channel}}" }
        outputPath: channel
      # Rocket.Chat refuses to set a topic to what it already is.
      - id: is_new_topic
        label: Is the topic new?
        type: conditional
        condition: steps.create.result.topic !== params.topic
        thenStep: set_topic
      - id: set_topic
        label: Set its topic
        type: api_call
        operationId: channels.setTopic
        inputMapping: { roomId: "{{steps.create.result._id}}", topic: "{{params.topic}}" }
      - id: invite_host
        label: Invite its host
        type: api_call
        operationId: channels.invite
        inputMapping: { roomId: "{{steps.create.result._id}}", userId: "@{{params.host}}" }
    output:
      channel: "#{{steps.create.result.name}}"
schemas:
  Session:
    type: object
    required: [channel, topic, host]
    properties:
      channel: { type: string, pattern: "^[0-9a-zA-Z_.-]+$", description: "Its name, without #" }
      topic: { type: string }
      host: { type: string, description: A username }
