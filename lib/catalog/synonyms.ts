/**
 * The catalog's words, and what people say for them. A phrase's words must be adjacent, and may be inflected.
 * A saying may stand under several keys.
 */
export const SYNONYMS: Record<string, string> = {
  user: "person, people, someone, somebody, anyone, anybody, account, employee, staff, colleague, coworker, teammate, newcomer, hire, student, contractor, guest, everyone, everybody, folk",
  room: "channel, group, space",
  "list users":
    "everyone, everybody, every person, every user, each user, all users, all staff, whole company, birthday, anniversary",
  member: "participant, attendee, roster, who is in, people in, everyone in",
  message: "post, wrote, written, said, text, note, comment",
  "post message":
    "tell, notify, notification, let know, let me know, inform, alert, ping, nudge, remind, reminder, warn, greet, welcome, thank, congratulate, respond, reply, answer, announce, say, ask, share, broadcast, relay, mirror, copy, repost",
  "direct message": "dm, pm, privately, private message, one to one",
  history:
    "recap, summary, summarize, summarise, digest, catch up, missed, tldr, went on, happened, discussed, leaderboard, most active, sentiment, last week, past week, yesterday, unanswered, no reply, standup",
  thread: "reply, replies",
  create: "make, new, set up, spin up, open, start, provision, generate",
  add: "put, enrol, enroll, include, bring, pull in, join, onboard, subscribe, give access",
  remove: "drop, take out, take away, get rid, strip, revoke, withdraw, no longer",
  kick: "throw, take them out, take him out, take her out, boot, eject, expel, evict, remove from",
  delete:
    "remove, erase, wipe, purge, prune, clean, clean up, clear, destroy, get rid, vanish, disappear, self destruct, scrub",
  change: "edit, update, modify, alter, set, adjust, correct, fix, replace, rotate",
  deactivate:
    "disable, suspend, switch off, switched off, turn off, shut off, lock out, locked out, offboard, leaves the company, left the company, leaver, expire, terminate, fired",
  inactive:
    "idle, stale, dormant, unused, quiet, dead, abandoned, silent, without use, no activity, not used, not logged, gone cold",
  "list members add remove": "sync, synchronize, synchronise, in step, reconcile, mirror membership",
  spam: "spammer, troll, abuse, abusive, flood, offensive, profanity, swear, curse, toxic, bad word, harass",
  mute: "silence, gag, time out, timeout, cool down, slow down, stop talking, stop them talking, stop them writing, stop them posting",
  "read only": "lock, freeze, readonly, nobody can post, stop posting",
  archive: "retire, shelve, wind down, close down",
  role: "admin, administrator, privilege, rights, promote, demote",
  moderator: "mod",
  owner: "ownership, orphan, orphaned, in charge",
  status: "presence, away, busy, afk, dnd, out of office, holiday, vacation, on leave",
  file: "attachment, upload, document, pdf, csv, spreadsheet, photo, picture, screenshot",
  reaction: "emoji, react, thumbs, upvote, vote, poll",
  pin: "sticky",
  favorite: "favourite",
  search: "find, look for, look up, contain, keyword",
  count: "how many, number of, total, tally",
  statistics: "stats, metrics, analytics, figures, numbers, usage, kpi, dashboard",
  report: "flag, complaint, complain",
  livechat:
    "live chat, omnichannel, website chat, web chat, site chat, support chat, customer, client, visitor, helpdesk, help desk, support, ticket, agent, operator, widget, whatsapp, lead",
  conversation: "chat, ticket",
  visitor: "customer, client, lead",
  agent: "operator, rep, representative",
  transfer: "hand off, hand over, handover, route, reroute, reassign, escalate, forward, pass",
  queue: "waiting, unassigned, picks up, picked up, unanswered, backlog",
  close: "end, finish, resolve, wrap up",
  "video call": "meeting, conference, huddle, zoom, jitsi",
  setting: "config, configuration, configure, option",
  licence: "license, seat",
  webhook: "integration",
  email: "mail, e mail",
  translate: "translation, language",
  avatar: "profile picture, profile photo",
  "two factor": "2fa, mfa, totp, otp",
  login: "log in, logged in, sign in, signed in, last seen",
  "log out": "logout, sign out, signed out",
};
