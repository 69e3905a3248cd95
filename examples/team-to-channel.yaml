# Add a team to a channel
# Prompt: Invite every member of a team to a channel, leaving out those who are in it already, and tell me who was added.

format: 1
name: team-to-channel
description: Brings a whole team into a channel.
workflows:
  - name: add_team_to_channel
    description: Invite each member of a team who is not yet in a channel.
    params:
      type: object
      required: [team, channel]
      properties:
        team: { type: string, description: The team's name }
        channel: { type: string, description: "Its name, without #" }
    steps:
      - id: team
        label: List the team
        type: api_call
        operationId: teams.members
        inputMapping: { teamName: "{{params.team}}" }
        outputPath: members
      - id: present
        label: List the channel's members
        type: api_call
        operationId: anyRoom.members
        inputMapping: { roomId: "#{{params.channel}}" }
        outputPath: members
      - id: missing
        label: Find who is missing
        type: transform
        expression: |
          const present = new Set(steps.present.result.map((user) => user._id));
          return steps.team.result.map((member) => member.user).filter((user) => !present.has(user._id));
      - id: invite
        label: Invite them
        type: api_call
        operationId: anyRoom.invite
        forEach: "{{steps.missing.result}}"
        as: user
        # One refused invitation does not hold up the others; the run then ends `partial`.
        continueOnError: true
        inputMapping: { roomId: "#{{params.channel}}", userId: "{{user._id}}" }
    output:
      added: "{{steps.missing.result.filter((_, index) => steps.invite.result[index]).map((user) => user.username)}}"
    examples:
      - args: { team: engineering, channel: general }
        calls: [teams.members, anyRoom.members, anyRoom.invite]
