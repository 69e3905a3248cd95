# Clear out test messages
# Prompt: Delete the messages of the last few hours from a list of channels after a rehearsal. Keep the pinned ones, and ask me to confirm first.

format: 1
name: clear-channels
description: Purges recent messages from several channels, once a person has agreed.
workflows:
  - name: clear_channels
    description: Delete the recent messages of some channels for good, but for pinned ones. Asks first.
    params:
      type: object
      required: [channels, hours]
      properties:
        channels: { type: array, minItems: 1, maxItems: 20, items: { type: string }, description: "Names, without #" }
        hours: { type: integer, minimum: 1, maximum: 168, description: How far back to delete }
    steps:
      # A mistyped name stops the run here, before anything is deleted.
      - id: rooms
        label: Look up each channel
        type: api_call
        operationId: rooms.info
        forEach: "{{params.channels}}"
        as: name
        inputMapping: { roomName: "{{name}}" }
        outputPath: room
      # Fixed before the question, so that what is written while it waits is safe.
      - id: period
        label: Fix the period
        type: transform
        expression: |
          const now = Date.now();
          return { from: new Date(now - params.hours * 3600000).toISOString(), to: new Date(now).toISOString() };
      - id: confirm
        label: Ask first
        type: elicitation
        message: >-
          Delete every unpinned message from {{steps.period.result.from}} to {{steps.period.result.to}} in
          {{steps.rooms.result.map((room) => "#" + room.name).join(", ")}}? This cannot be undone.
      - id: clear
        label: Delete the messages
        type: api_call
        operationId: rooms.cleanHistory
        dependsOn: [confirm]
        forEach: "{{steps.rooms.result}}"
        as: room
        inputMapping:
          roomId: "{{room._id}}"
          oldest: "{{steps.period.result.from}}"
          latest: "{{steps.period.result.to}}"
          excludePinned: true
    output:
      deleted: "{{steps.clear.result.reduce((sum, cleared) => sum + cleared.count, 0)}}"
    examples:
      - args: { channels: [general, engineering], hours: 12 }
        answers: { confirm: true }
        calls: [rooms.info, rooms.cleanHistory]
