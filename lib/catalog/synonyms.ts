/**
 * The catalog's words, and what people say for them. A phrase's words must be adjacent, and may be inflected.
 * A saying may stand under several keys.
 */
export const SYNONYMS: Record<string, string> = {
  user: "person, people, someone, somebody, anyone, anybody, account, employee, staff, colleague, coworker, teammate, newcomer, hire, student, contractor, guest, everyone, everybody, folk, intern, pupil, worker, outsider, freelancer, volunteer, teacher, tutor, trainee, apprentice, alumni, partner, vendor",
  room: "channel, group, space",
  "list users":
    "everyone, everybody, every person, every user, each user, all users, all staff, whole company, birthday, anniversary",
  member: "participant, attendee, roster, who is in, people in, everyone in",
  message: "post, wrote, written, said, text, note, comment, chatter",
  "post message":
    "tell, notify, notification, let know, let me know, inform, alert, ping, nudge, remind, reminder, warn, greet, welcome, thank, congratulate, respond, reply, answer, announce, say, ask, share, broadcast, relay, mirror, copy, repost, chase, poke, tell off, apologise, cross post, shout out",
  "direct message": "dm, pm, privately, private message, one to one",
  history:
    "recap, summary, summarize, summarise, digest, catch up, missed, tldr, went on, happened, discussed, leaderboard, most active, sentiment, last week, past week, yesterday, unanswered, no reply, standup, briefing, backlog",
  thread: "reply, replies",
  create: "make, new, set up, spin up, open, start, provision, generate, form, launch, kick off",
  add: "put, enrol, enroll, include, bring, pull in, join, onboard, subscribe, give access, drag in, let in, admit, drop into, drop them into, place, put back",
  remove:
    "drop, take out, take away, get rid, strip, revoke, withdraw, no longer, pull from, pull them from, lose, cancel, lift",
  kick: "throw, take them out, take him out, take her out, boot, eject, expel, evict, remove from, pull them from, pull them out, show the door, chuck, unenrol",
  delete:
    "remove, erase, wipe, purge, prune, clean, clean up, clear, destroy, get rid, vanish, disappear, self destruct, scrub, nuke, bin, trash, throw away, discard, empty, tear down, go away, take down, flush, dispose, zap, tidy, thrown out, throw out, reject, expire, censor",
  change: "edit, update, modify, alter, set, adjust, correct, fix, replace, rotate, refresh, amend, swap, flip, switch",
  deactivate:
    "disable, suspend, switch off, switched off, turn off, shut off, lock out, locked out, offboard, leaves the company, left the company, leaver, expire, terminate, fired, freeze, no longer work, resign, quit, laid off, block account, pause, put on hold, departed, ex employee, former employee",
  inactive:
    "idle, stale, dormant, unused, quiet, dead, abandoned, silent, without use, no activity, not used, not logged, gone cold, untouched, forgotten, no longer used, lurker, not opened, never opened, never used, rarely used",
  "list members add remove": "sync, synchronize, synchronise, in step, reconcile, mirror membership",
  spam: "spammer, troll, abuse, abusive, flood, offensive, profanity, swear, curse, toxic, bad word, harass",
  mute: "silence, gag, time out, timeout, cool down, slow down, stop talking, stop them talking, stop them writing, stop them posting, bench, muzzle, shut up",
  "read only":
    "lock, freeze, readonly, nobody can post, stop posting, only moderators, only admins, only owners, announcement only, no one can write",
  archive: "retire, shelve, wind down, close down, mothball, sunset, decommission",
  role: "admin, administrator, privilege, rights, promote, demote, powers, superuser",
  moderator: "mod",
  owner: "ownership, orphan, orphaned, in charge, boss",
  status:
    "presence, away, busy, afk, dnd, out of office, holiday, vacation, on leave, parental leave, sick, lunch, in a meeting",
  file: "attachment, upload, document, pdf, csv, spreadsheet, photo, picture, screenshot, image, video",
  reaction: "emoji, react, thumbs, upvote, vote, poll",
  pin: "sticky",
  favorite: "favourite",
  search: "find, look for, look up, contain, keyword",
  count: "how many, number of, total, tally",
  statistics: "stats, metrics, analytics, figures, numbers, usage, kpi, dashboard",
  report: "flag, complaint, complain",
  livechat:
    "live chat, omnichannel, website chat, web chat, site chat, support chat, customer, client, visitor, helpdesk, help desk, support, ticket, agent, operator, widget, whatsapp, lead, enquiry, desk, caller, shopper, prospect, customer service, call centre, call center, contact centre, contact center, telegram, messenger",
  conversation: "chat, ticket",
  visitor: "customer, client, lead",
  agent: "operator, rep, representative",
  transfer: "hand off, hand over, handover, route, reroute, reassign, escalate, forward, pass",
  queue: "waiting, unassigned, picks up, picked up, unanswered, backlog, hanging, on hold, pool",
  close: "end, finish, resolve, wrap up, solve, shut, terminate",
  "video call": "meeting, conference, huddle, zoom, jitsi",
  setting: "config, configuration, configure, option, policy",
  licence: "license, seat",
  webhook: "integration, hook, outside tool, external tool, external system, third party, connector",
  email: "mail, e mail",
  translate: "translation, language",
  avatar: "profile picture, profile photo",
  "two factor": "2fa, mfa, totp, otp",
  login: "log in, logged in, sign in, signed in, last seen",
  unarchive: "bring back, revive, resurrect, restore",
  unmute: "speak again, talk again, write again",
  demote: "step down, stand down, no longer moderator",
  mention: "pinged, tagged",
  hide: "out of sight, clutter, tuck, sidebar",
  notification: "buzz, beep, ring, noisy, disturb",
  rename: "call it, new name, another name, rebrand",
  discussion: "side conversation, sub channel, subchannel, sub room, breakout",
  "invite link": "join link, joining link, invitation link",
  calendar: "outlook, agenda, diary",
  permission: "allowed to, may not, forbid, prohibit, restrict, entitled, able to",
  app: "plugin, add on, addon, extension",
  "log out": "logout, sign out, signed out",
};
