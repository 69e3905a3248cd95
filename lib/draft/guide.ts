import { PARTS } from "./guide-parts.ts";

export type Topic = keyof typeof PARTS;

// Object.keys forgets which keys an object has.
export const TOPICS = Object.keys(PARTS) as Topic[];

/** What every project needs. A test holds it and the parts to the schema, so that they name every key and no other. */
const CORE = `A Gantry project is YAML that becomes an MCP server for one Rocket.Chat job:
\`\`\`yaml
format: 1
name: greeter
workflows:
  - name: greet
    description: Greet a user.
    params: {type: object, required: [username], properties: {username: {type: string}}}
    steps:
      - {id: who, type: api_call, operationId: users.info, inputMapping: {username: "{{params.username}}"}, outputPath: user}
      - {id: say, type: api_call, operationId: chat.postMessage, inputMapping: {channel: "#general", text: "Hi {{steps.who.result.username}}"}}
    examples: [{args: {username: ann}}]
\`\`\`
Use only these keys (? is optional).
Project: format, name, description?, version?, workflows, schemas? (JSON Schemas, used as {$ref: "#/schemas/Name"})
Workflow: name, description, params?, triggers? (default [{type: tool}]; [] if only called), steps, output? (an object of templates; keep it small), outputSchema?, examples? ([{args, answers? (by step id), calls?}]; tests, run on a workspace with @ann, @bob and #general)
Every step: id, type, label?, dependsOn? (ids), continueOnError?, afterSkipped?
All but conditional, elicitation and wait can loop, and then give a list: forEach? (a list), as? (default item), concurrency?, maxItems? (100 if destructive)
- api_call: operationId, inputMapping? (all fields in one object), outputPath? (keeps that part of the response), allowMentionAll?, reuseExisting? (a create step returns the room that has the name)
- sampling: prompt, systemPrompt?, maxTokens?, responseFormat? (text or json), responseSchema?, content? ([{type: image, data, mimeType}]). Asks a model; put the data in the prompt.
- elicitation: message, requestedSchema? (flat; without it, a plain yes), onDecline? (abort or skip_remaining), relay?. Asks the caller; the steps that it guards must depend on it.
- transform: expression
- conditional: condition, thenStep?, elseStep? (an id or a list; at least one of the two)
- call: workflow, inputMapping?. Gives that workflow's output; with forEach it is a loop of several steps.
Order: a step starts once its dependsOn, the steps that it refers to and any conditional that names it have ended; all else runs at once. The side not taken is skipped, and so is what depends on it, unless that descends from both sides or has afterSkipped. A failure stops the run unless the step has continueOnError (not on conditional or elicitation).
Code: expression, condition and when are bare JavaScript: one expression, or statements with a return. Any other value may hold {{ JavaScript }}; quote it, as YAML misreads a leading {, # or @. In scope: params, steps.ID.result (null if skipped or failed; also .status and .errors), self (the server's user) and the loop item. No imports, await, Intl or URL. Helpers: toBase64(text), fromBase64(text), inZone(time, zone) gives {date, time, hour, weekday}, fromZone("2027-03-01T09:00", zone) gives an ISO time.
A value that is exactly one template keeps its type; within text, objects become JSON and null or undefined fails. A field whose template gives undefined is left out only if the template uses ?. or names an optional parameter.
Rocket.Chat: roomId and rid take "#name", and userId takes "@name"; never write an id. anyRoom.VERB works on public, private and direct rooms alike; prefer it to channels.VERB and groups.VERB. A list comes back whole unless count is given. Never use query or fields; filter in a transform. In a tool, ask with an elicitation before a destructive operation. A model's free text must not choose its target.`;

/** The parts that a request's words call for. A topic's own name calls for it too. */
export function topicsFor(request: string): Topic[] {
  return TOPICS.filter((topic) => PARTS[topic].cue.test(request));
}

/** The project format, for a model: what every project needs, and then these parts. */
export function guideOn(topics: Topic[]): string {
  const lines = TOPICS.filter((topic) => topics.includes(topic)).flatMap((topic) => PARTS[topic].text.split("\n"));
  return [CORE, ...new Set(lines)].join("\n");
}
