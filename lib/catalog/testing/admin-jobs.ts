const post = "chat.postMessage chat.sendMessage";
const users = "users.list users.listByStatus";
const rooms = "rooms.adminRooms channels.list rooms.get groups.listAll";
const history = "anyRoom.history anyRoom.messages chat.search";
const members = "anyRoom.members rooms.membersOrderedByRole";
const create = "channels.create groups.create";
const purge = "rooms.cleanHistory chat.delete";

/** As `JOBS`, with more actions each and further from the catalog's words. Model-written and model-labelled. */
export const ADMIN_JOBS: [job: string, ...actions: string[]][] = [
  [
    "Our interns finish on Friday: pull them from all the project channels, take away their intern role and freeze their logins.",
    "anyRoom.kick",
    "roles.removeUserFromRole users.update",
    "users.setActiveStatus",
    `roles.getUsersInRole ${users}`,
  ],
  [
    "When PagerDuty fires, get a war room going, drag in whoever is on call and stick the runbook link at the top.",
    create,
    "anyRoom.invite",
    "chat.pinMessage anyRoom.setTopic anyRoom.setAnnouncement",
  ],
  [
    "Each quarter, tell me which private groups have no owner any more and hand them to the longest-serving member.",
    rooms,
    "anyRoom.roles rooms.roles",
    "anyRoom.addOwner",
    members,
  ],
  [
    "If a message collects five fire emojis, cross-post it to #highlights and bookmark it for me.",
    "chat.getMessage",
    post,
    "chat.starMessage",
  ],
  [
    "A visitor who has been hanging for over ten minutes should be bumped to the supervisors' department and get an apology.",
    "livechat/inquiries.list livechat/rooms livechat/queue",
    "livechat/room.forward",
    post,
  ],
  [
    "Bulk load the new class from a CSV, give each pupil a temporary password and drop them into their homeroom.",
    "users.create",
    "anyRoom.invite",
  ],
  [
    "We are running out of disk: find the biggest old uploads in every room and nuke them.",
    rooms,
    "anyRoom.files",
    `${purge} uploads.delete`,
  ],
  [
    "Legal needs everything one employee said in #finance last March, zipped up and mailed to them.",
    history,
    "rooms.export",
  ],
  [
    "Somebody's laptop got stolen: kill all their sessions, wipe their 2FA and force a new password.",
    "users.logout sessions/logout",
    "users.resetTOTP",
    "users.update users.forgotPassword",
  ],
  [
    "At six in the evening shut the trading room so nobody can write, and reopen it at eight with a good morning note.",
    "anyRoom.setReadOnly rooms.saveRoomSettings",
    post,
  ],
  [
    "Rebrand: every channel starting with acme- must become nova-, with the blurb updated to match.",
    rooms,
    "anyRoom.rename rooms.saveRoomSettings",
    "anyRoom.setDescription anyRoom.setTopic rooms.saveRoomSettings",
  ],
  [
    "Show me what users have flagged this week, bin the nasty posts and clear the flags.",
    "moderation.reportsByUsers moderation.reports",
    "chat.delete moderation.user.deleteReportedMessages",
    "moderation.dismissReports",
  ],
  [
    "When a customer chat wraps up, label it by subject, email the transcript to the customer and log it in our CRM.",
    "livechat/room.saveInfo",
    "livechat/transcript POST livechat/transcript/{rid}",
  ],
  [
    "Pair two random people from #coffee every Monday and start a private conversation between them.",
    members,
    "dm.create",
    post,
  ],
  [
    "Read my Outlook meetings and flip me to busy while I am in one, then back to available.",
    "calendar-events.list",
    "users.setStatus",
  ],
  [
    "Who is waiting for approval after signing up? Let in the ones with a company address and throw away the rest.",
    users,
    "users.setActiveStatus",
    "users.delete",
  ],
  [
    "For each new client project, form a team, attach a dev and a design channel to it, and make the PM its boss.",
    "teams.create",
    "teams.addRooms",
    create,
    "teams.updateMember teams.addMembers anyRoom.addOwner",
  ],
  [
    "Questions in #helpdesk that get long should be split off into their own side conversation, with the asker invited.",
    "rooms.createDiscussion",
    "chat.getThreadMessages chat.getThreadsList",
  ],
  [
    "Give me a morning briefing of where I was @-ed and what I haven't read, then mark it all as seen.",
    "chat.getMentionedMessages channels.getAllUserMentionsByChannel",
    "subscriptions.get",
    "subscriptions.read",
  ],
  [
    "Hook GitLab up to #builds with an incoming hook, and get rid of the hooks that nobody uses.",
    "integrations.create",
    "integrations.list",
    "integrations.remove",
  ],
  [
    "Make a link that lets up to 20 outsiders join the event room, and cancel it once the event is over.",
    "findOrCreateInvite",
    "removeInvite/{_id}",
  ],
  [
    "When support staff clock off, mark them unavailable and put their open chats back in the pool.",
    "livechat/agent.status",
    "livechat/rooms",
    "livechat/inquiries.returnAsInquiry livechat/room.forward",
  ],
  [
    "Pull job titles and headshots from the HR system into everybody's profile each night.",
    users,
    "users.update",
    "users.setAvatar",
  ],
  [
    "Warn me when we get close to our paid seat cap, and list who hasn't signed in for 60 days.",
    "licenses.info licenses.maxActiveUsers",
    users,
    post,
  ],
  [
    "Anyone who pastes a credit card number should have it blanked out, be told off privately and be reported to the mods.",
    "chat.update chat.delete",
    post,
    "chat.reportMessage moderation.reportUser",
  ],
  [
    "Merge #sales-eu into #sales: move the people over, leave a pointer behind and mothball the old one.",
    members,
    "anyRoom.invite",
    post,
    "anyRoom.archive",
  ],
  [
    "Audit who has admin powers, and list what the guest role is allowed to do.",
    "roles.getUsersInRole",
    "permissions.listAll",
  ],
  [
    "During maintenance turn off file uploads for the whole server and put a notice across the top of every room.",
    "POST settings/{_id}",
    "anyRoom.setAnnouncement",
  ],
  [
    "Rotate the on-duty person weekly: show their name in the channel header, make them moderator and step the previous one down.",
    "anyRoom.setTopic anyRoom.setAnnouncement",
    "anyRoom.addModerator",
    "anyRoom.removeModerator",
  ],
  [
    "Send a weekly report on how fast agents respond and how many chats each one handled, as a spreadsheet in #support-leads.",
    "livechat/analytics/agent-overview livechat/analytics/overview livechat/rooms",
    "rooms.uploadFile",
  ],
  [
    "Check who hasn't seen the policy announcement and chase them one by one.",
    "chat.getMessageReadReceipts",
    members,
    post,
  ],
  [
    "Public channels that mention payroll should be made private, and contractors shown the door.",
    rooms,
    "anyRoom.setType rooms.saveRoomSettings",
    "anyRoom.kick",
  ],
  [
    "When a ticket is solved, tick the original message with a check mark, unstick it and answer in its thread.",
    "chat.react",
    "chat.unPinMessage",
    post,
  ],
  [
    "A new support hire needs to be set up as an agent, placed in the billing department and sent our saved replies.",
    "POST livechat/users/{type}",
    "POST livechat/department/{_id}/agents",
    "GET canned-responses canned-responses.get",
  ],
  [
    "GDPR request: hand a person a copy of their data and afterwards erase them for good.",
    "users.requestDataDownload",
    "users.delete",
  ],
  [
    "Start a video huddle for the daily standup and ping whoever is online in the room.",
    "video-conference.start",
    "channels.online groups.online users.presence users.getPresence anyRoom.members",
    post,
  ],
  [
    "Stop the noisy alerts channel from buzzing people's phones, and tuck it out of their sidebar.",
    "rooms.saveNotification",
    "rooms.hide anyRoom.close",
  ],
  [
    "Keep our customer contacts in line with Salesforce: look each up by phone, add missing ones and correct the rest.",
    "omnichannel/contacts.search omnichannel/contact.search omnichannel/contacts.get",
    "omnichannel/contacts POST omnichannel/contact",
    "omnichannel/contacts.update",
  ],
  [
    "Bring back the channels we put on ice last year, lift the gag on their members and let them know.",
    rooms,
    "anyRoom.unarchive rooms.changeArchivationState",
    "rooms.unmuteUser",
    post,
  ],
  [
    "Translate whatever is written in #tokyo to English and put the result under the original.",
    "autotranslate.translateMessage",
    post,
  ],
];
