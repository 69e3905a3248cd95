# Appoint moderators
# Prompt: Give me a slash command that makes several people moderators of the current channel at once.

format: 1
name: make-moderators
description: Adds /moderators, which promotes several people in one go.
workflows:
  - name: make_moderators
    description: Make each of some users a moderator of a room.
    params:
      type: object
      required: [roomId, usernames]
      properties:
        roomId: { type: string, description: "Its id, or #name" }
        usernames: { type: array, minItems: 1, maxItems: 20, items: { type: string }, description: "Without @" }
    triggers:
      - type: command
        command: moderators
        description: "Make people moderators here: /moderators @ann @bob"
        # The command acts with the server's rights, whoever types it.
        roles: [admin]
        params:
          roomId: "{{event.room.id}}"
          usernames: "{{event.args.map((name) => name.replace(/^@/, ''))}}"
    steps:
      - id: promote
        label: Promote each of them
        type: api_call
        operationId: anyRoom.addModerator
        forEach: "{{params.usernames}}"
        as: username
        # One mistyped name does not hold up the others. Its result is null.
        continueOnError: true
        inputMapping: { roomId: "{{params.roomId}}", userId: "@{{username}}" }
      - id: summary
        label: Say what happened
        type: transform
        expression: |
          const done = params.usernames.filter((_, index) => steps.promote.result[index]);
          const failed = params.usernames.filter((name) => !done.includes(name));
          const lines = [`New moderators: ${done.join(", ") || "none"}.`];
          if (failed.length > 0) lines.push(`Could not promote ${failed.join(", ")}.`);
          return lines.join(" ");
    output:
      # Only the sender sees it.
      reply: "{{steps.summary.result}}"
    examples:
      - args: { roomId: "#general", usernames: [bob, carla] }
        calls: [anyRoom.addModerator]
