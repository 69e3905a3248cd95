# Mute someone for a while
# Prompt: Let moderators mute a person in a channel for some hours with a slash command, and unmute them automatically afterwards.

format: 1
name: timed-mute
description: Adds /timeout, a mute that ends by itself.
workflows:
  - name: mute_for_a_while
    description: Mute a user in a room, and unmute them when the time is up.
    params:
      type: object
      required: [roomId, username]
      properties:
        roomId: { type: string, description: "Its id, or #name" }
        username: { type: string, description: "Without @" }
        # Checked before the mute, so that nobody is muted without a timer.
        duration: { type: string, pattern: "^[1-9][0-9]{0,2}[mhd]$", default: 1h, description: "Such as 30m, 2h or 1d" }
    triggers:
      - type: command
        command: timeout
        description: "Mute someone here for a while: /timeout @bob 2h"
        roles: [admin, moderator]
        params:
          roomId: "{{event.room.id}}"
          username: "{{event.args[0]?.replace(/^@/, '')}}"
          duration: "{{event.args?.[1]}}"
    # A second mute takes the place of the first, whose timer would otherwise end it early.
    singleton: { key: "{{params.roomId}}/{{params.username}}", onConflict: replace }
    onFailure: report_failure
    steps:
      - id: mute
        label: Mute them
        type: api_call
        operationId: rooms.muteUser
        inputMapping: { roomId: "{{params.roomId}}", username: "{{params.username}}" }
      - id: pause
        label: Wait it out
        type: wait
        dependsOn: [mute]
        duration: "{{params.duration}}"
      - id: unmute
        label: Unmute them
        type: api_call
        operationId: rooms.unmuteUser
        dependsOn: [pause]
        inputMapping: { roomId: "{{params.roomId}}", username: "{{params.username}}" }
    output:
      # It refers to the mute alone, so the sender has it at once and the rest goes on.
      reply: "{{steps.mute.status === 'ok' ? `${params.username} is muted for ${params.duration}.` : 'Nobody was muted.'}}"
    examples:
      - args: { roomId: "#general", username: bob, duration: 2h }
        calls: [rooms.muteUser, rooms.unmuteUser]

  # Nobody is watching when the timer ends, so a failed unmute must be told.
  - name: report_failure
    description: Tell the moderators that a timed mute failed.
    triggers: []
    steps:
      - id: tell
        label: Tell the moderators
        type: api_call
        operationId: chat.postMessage
        inputMapping:
          channel: "#mod-team"
          text: "A timed mute failed. Check whether someone is still muted. {{params.errors.map((error) => error.message).join(' ')}}"
