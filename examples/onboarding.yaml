# Onboard a new user
# Prompt: When a new user is created, add them to channels by role, send them a welcome DM, and post a first-day checklist in a new private room with their buddy.

format: 1
name: onboarding
description: Gives each new colleague their channels, a greeting and a checklist.
workflows:
  - name: onboard_user
    description: Put a new user in the channels for their roles, greet them, and open a private room with a checklist.
    params:
      type: object
      required: [username]
      properties:
        username: { type: string, description: Who is joining }
        buddy: { type: string, description: Username of a colleague to help them }
    triggers:
      - type: tool
      - type: event
        event: IPostUserCreated
        params:
          username: "{{event.user.username}}"
          # Someone who signs up alone has no creator, and so no buddy.
          buddy: "{{event.performedBy?.username}}"
    steps:
      - id: person
        label: Look up the user
        type: api_call
        operationId: users.info
        inputMapping: { username: "{{params.username}}" }
        outputPath: user
      - id: rooms
        label: Pick channels by role
        type: transform
        expression: |
          const channelOf = { admin: "#admin-ops", "livechat-agent": "#support-team", moderator: "#mod-team" };
          const forRoles = steps.person.result.roles.map((role) => channelOf[role]).filter(Boolean);
          return ["#general", "#announcements", ...forRoles];
      - id: join
        label: Add them to each channel
        type: api_call
        operationId: anyRoom.invite
        forEach: "{{steps.rooms.result}}"
        as: room
        inputMapping: { roomId: "{{room}}", userId: "{{steps.person.result._id}}" }
      - id: welcome
        label: Greet them
        type: api_call
        operationId: chat.postMessage
        inputMapping:
          channel: "@{{params.username}}"
          text: "Welcome, {{steps.person.result.name ?? params.username}}!"
      - id: checklist
        label: Write a checklist
        type: sampling
        prompt: "List five things to do on the first day for a colleague whose roles are {{steps.person.result.roles}}."
      - id: create_room
        label: Open a private room
        type: api_call
        operationId: groups.create
        inputMapping:
          name: "onboarding-{{params.username}}"
          members: ["{{params.username}}"]
        outputPath: group
      - id: has_buddy
        label: Is there a buddy?
        type: conditional
        condition: params.buddy !== undefined
        thenStep: invite_buddy
      - id: invite_buddy
        label: Bring in the buddy
        type: api_call
        operationId: groups.invite
        inputMapping: { roomId: "{{steps.create_room.result._id}}", userId: "@{{params.buddy}}" }
      - id: post_checklist
        label: Post the checklist
        type: api_call
        operationId: chat.sendMessage
        # After the buddy is in the room, and also when there is no buddy.
        dependsOn: [invite_buddy]
        afterSkipped: true
        inputMapping:
          message: { rid: "{{steps.create_room.result._id}}", msg: "{{steps.checklist.result}}" }
    output:
      room: "{{steps.create_room.result.name}}"
      joined: "{{steps.rooms.result}}"
    examples:
      - args: { username: ann, buddy: bob }
        answers: { checklist: "1. Fill in your profile" }
        calls: [users.info, anyRoom.invite, chat.postMessage, groups.create, groups.invite, chat.sendMessage]
      - args: { username: bob }
        answers: { checklist: "1. Fill in your profile" }
        calls: [users.info, anyRoom.invite, chat.postMessage, groups.create, chat.sendMessage]
