# Remove a spammer
# Prompt: Deactivate a spammer's account and wipe what they posted in every room that they are in, once an admin approves.

format: 1
name: remove-spammer
description: Switches a spammer off and deletes their messages, with an admin's approval.
env:
  - { name: APPROVER, secret: false, description: The username of the admin who approves }
workflows:
  - name: remove_spammer
    description: Deactivate a user, and delete their messages in their channels for good. Asks first.
    params:
      type: object
      required: [username]
      properties:
        username: { type: string, description: "Without @" }
    steps:
      - id: person
        label: Look up the user
        type: api_call
        operationId: users.info
        inputMapping: { username: "{{params.username}}", includeUserRooms: "true" }
        outputPath: user
      - id: rooms
        label: List their channels
        type: transform
        expression: (steps.person.result.rooms ?? []).filter((room) => room.t === "c" || room.t === "p")
      - id: approve
        label: Ask an admin
        type: elicitation
        message: >-
          Deactivate {{steps.person.result.username}} and delete all their messages in {{steps.rooms.result.length}}
          channels? The messages cannot be brought back.
        # Where the client shows no forms, this user gets a direct message and answers with a reaction.
        ask: "{{env.APPROVER}}"
        timeout: 1h
      - id: deactivate
        label: Switch the account off
        type: api_call
        operationId: users.setActiveStatus
        dependsOn: [approve]
        inputMapping: { userId: "{{steps.person.result._id}}", activeStatus: false }
      # Only once they can post no more.
      - id: wipe
        label: Delete their messages
        type: api_call
        operationId: rooms.cleanHistory
        dependsOn: [deactivate]
        forEach: "{{steps.rooms.result}}"
        as: room
        inputMapping:
          roomId: "{{room.rid}}"
          users: ["{{steps.person.result.username}}"]
          oldest: "2000-01-01T00:00:00.000Z"
          latest: "{{new Date().toISOString()}}"
    output:
      deleted: "{{steps.wipe.result.reduce((sum, wiped) => sum + wiped.count, 0)}}"
    examples:
      - args: { username: bob }
        answers: { approve: true }
        calls: [users.info, users.setActiveStatus, rooms.cleanHistory]
