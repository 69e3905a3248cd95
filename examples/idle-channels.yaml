# Find abandoned channels
# Prompt: List the public channels in which nobody has written for months, the longest idle first. Change nothing.

format: 1
name: idle-channels
description: Shows which public channels have gone quiet.
workflows:
  - name: find_idle_channels
    description: List the public channels with no message for some days, the longest idle first.
    params:
      type: object
      properties:
        days: { type: integer, minimum: 1, default: 90 }
    steps:
      # Without `count`, every page is fetched.
      - id: channels
        label: List all channels
        type: api_call
        operationId: channels.list
        outputPath: channels
      # An agent gets these few fields, and not every room whole.
      - id: idle
        label: Keep the idle ones
        type: transform
        # A channel that never had a message has no `lm`, so its creation counts.
        expression: |
          const daysSince = (time) => Math.floor((Date.now() - Date.parse(time)) / 86400000);
          return steps.channels.result
            .filter((room) => !room.archived)
            .map((room) => ({ name: room.name, members: room.usersCount, idleDays: daysSince(room.lm ?? room.ts) }))
            .filter((room) => room.idleDays >= params.days)
            .sort((a, b) => b.idleDays - a.idleDays);
    output:
      channels: "{{steps.idle.result}}"
    examples:
      - args: { days: 90 }
        calls: [channels.list]
