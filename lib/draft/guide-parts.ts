interface Part {
  /** Words of a request that call for it. */
  cue: RegExp;
  text: string;
}

const MAPPED =
  "Every trigger but tool takes when? (a filter) and params? (templates from `event` to the workflow's params). Steps read params, never event. event.time is when it happened. Nobody answers a question in such a run, unless it has `ask`.";

/** What only some jobs need. Where two parts hold the same line, a guide has it once. */
export const PARTS = {
  event: {
    cue: /\b(when(ever)?|as soon as|(each|every|any) time|automatic|events?\b|new (user|member|message|channel|room))|\bIP(ost|re)/i,
    text: `${MAPPED}
Trigger event: {type: event, event (such as IPostUserCreated), includeOwn? (the server's own messages too)}. A workflow that can fire its own event needs a when.`,
  },
  "pre-event": {
    cue: /\b(prevent|block|reject|refuse|forbid|disallow|filter|censor|redact|mask|rewrite|stop|intercept|before (it|they|a|an|the)\b|pre-event|IPre|IUIKit)/i,
    text: `${MAPPED}
Trigger event, for IPre…: {type: event, event, onError (allow or block), timeout? (default 2s)}. Its output is the answer, as its signature shows: prevent with a reason, or a patch. That output may depend on no wait or question; other steps go on afterwards.`,
  },
  command: {
    cue: /\b(slash|commands?)\b|(^|[\s"'`])\/[a-z]/i,
    text: `${MAPPED}
Trigger command: {type: command, command, description?, roles (global roles such as [admin], or [any]; it acts with the server's rights)}. event is {text, args (words), room: {id}, sender: {id, username}, threadId}. output.reply goes to the sender alone.`,
  },
  webhook: {
    cue: /hook|\b(incoming|github|gitlab|jira|jenkins|grafana|sentry|monitoring|external|CI\b|form\b)/i,
    text: `${MAPPED}
Trigger webhook: {type: webhook, path, methods? (default [POST]), app? (the App offers it too)}. event is {body, query, headers}. Gantry checks the secret.`,
  },
  schedule: {
    cue: /\b(schedul|cron|(dai|night|hour|week|month|quarter|year|regular|periodical)ly|(each|every|once an?) (\w+ )?(minute|hour|\w*day|morning|evening|night|week|month|year)|\d ?[ap]m\b|\d:\d\d)/i,
    text: `${MAPPED}
Trigger schedule: {type: schedule, cron (five fields), timeZone (such as UTC or Europe/Berlin)}. Each required param needs a value in its params.`,
  },
  wait: {
    cue: /\b(wait|delay|later|until|remind|snooze|temporar|timer|timed|expire|singleton|(after|for|in|within) (\w+ ){1,2}(second|minute|hour|day|week))/i,
    text: `- wait: duration? (90s, 10m, 2h, 14d) or until? (an ISO time); both take templates. What comes later must depend on it. After a wait, read again before a destructive step.
Workflow singleton?: {key (a template), onConflict (skip or replace)} allows one live run a key, so that a new timer replaces an old one.`,
  },
  state: {
    cue: /\b(state|remember|track|count|tally|score|karma|strike|streak|rotat|round.robin|in turn|twice|again|already|repeat|previous|(first|second|third|last|\w+) times?\b|only once|since)/i,
    text: `Workflow state?: {name? (shared by workflows with that name), key (a template, such as "{{params.userId}}"), default, update? (a template for the new value), ttl? (such as 30d)}. Code reads \`state\`, the value when the run began. update may depend on no wait or question, and is not stored if a step that it names fails or is skipped.`,
  },
  ask: {
    cue: /\b(ask|approv|confirm|permission|consent|sign.off|review)/i,
    text: `A yes-or-no elicitation also takes ask? ("@name": that user gets a direct message and answers with a reaction) and timeout? (default 24h; no answer declines).`,
  },
  onFailure: {
    cue: /\b(fail|error|goes wrong|breaks|onFailure)/i,
    text: "Workflow onFailure?: the name of a workflow (with triggers: []) that gets the params workflow, runId and errors ([{step, message}]) when a run that nobody watches fails.",
  },
  http: {
    cue: /\b(http|url|api\b|external|outside|third.party|dashboard|service|endpoint|fetch|rss|feed|crm|ticket|jira|github|gitlab|secret|token)/i,
    text: `- http: method, url (a literal host, or one from env), headers?, query?, body?, outputPath?
Project env?: [{name, description?, secret?}], read as env.NAME. secret defaults to true, and only an http step can read a secret.`,
  },
  handler: {
    cue: /\b(handler|typescript|(own|custom) (code|function|logic)|database|sql|ldap|npm)/i,
    text: "- handler: name, inputMapping?, inputSchema?, outputSchema?. Runs a TypeScript function that the user writes afterwards; only for what no other step can do.",
  },
  resources: {
    cue: /\b(resources?|prompts?)\b/i,
    text: `Project resources?: [{name, uri? or uriTemplate? (such as "rooms://{name}"; its variables are params), params? (their JSON Schema), description?, mimeType?, and one of text?, workflow?, handler?}]
Project prompts?: [{name, description?, arguments? ([{name, description?, required?}]; they are params), and one of text?, workflow?, handler?}]`,
  },
} satisfies Record<string, Part>;
