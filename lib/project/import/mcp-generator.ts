import * as z from "zod";
import { codeAt, codeOfStep } from "../code.ts";
import { accessor } from "../rename.ts";
import { importTemplates } from "./code.ts";
import { importName, type Notes, shaped } from "./notes.ts";
import { guardByQuestions } from "./questions.ts";
import type { Dialect } from "./reads.ts";
import { foreignStep, importSteps } from "./steps.ts";
import { COMMAND_PARAMS, commandTrigger, eventTrigger, type Params, payloadKeyOf } from "./triggers.ts";

const text = z.string().optional();
const flattened = z.preprocess((step) => ({ ...Object(step), ...Object(step).config }), foreignStep);
const workflowShape = z.looseObject({
  name: z.string(),
  description: text,
  params: z
    .looseObject({ properties: z.record(z.string(), z.unknown()).optional(), required: z.array(z.string()).optional() })
    .optional(),
  steps: z.array(flattened),
  triggerEvent: text,
  command: text,
  persistence: z
    .object({
      model: text,
      keyPath: z.string(),
      stateParam: z.string(),
      defaultState: z.unknown(),
      updateFromStep: text,
    })
    .optional(),
});
const commandShape = z.object({ command: z.string(), description: text, workflowName: text });
const fileShape = z.looseObject({
  projectName: z.string(),
  description: text,
  workflows: z.array(workflowShape),
  eventInterfaces: z.array(z.string()).default([]),
  extraCommands: z.array(commandShape).default([]),
  webhookEndpoints: z.array(z.object({ path: z.string() })).default([]),
});

interface Starts {
  events: string[];
  commands: z.infer<typeof commandShape>[];
}

export function fromMcpGenerator(value: unknown, format: string, notes: Notes): object {
  const file = shaped(fileShape, value, format);
  const { projectName, description, workflows, eventInterfaces, extraCommands, webhookEndpoints, ...rest } = file;
  notes.leftOut(rest, "the project");
  for (const { path } of webhookEndpoints) {
    notes.add(`The webhook \`${path}\` started no workflow, and is left out. Give a workflow a \`webhook\` trigger.`);
  }
  for (const { command, workflowName } of extraCommands) {
    if (workflows.some(({ name }) => name === workflowName)) continue;
    notes.add(
      `The command \`/${command}\` started no workflow, and is left out. Give a workflow a \`command\` trigger.`,
    );
  }
  const unclaimed = eventInterfaces.filter((event) => !workflows.some(({ triggerEvent }) => triggerEvent === event));
  return {
    name: importName(projectName, notes),
    description,
    workflows: workflows.map((workflow, index) => {
      const { name, triggerEvent, command } = workflow;
      const commands = [
        ...extraCommands.filter(({ workflowName }) => workflowName === name),
        ...(command ? [{ command }] : []),
      ];
      const starts = {
        events: [...new Set([...(triggerEvent ? [triggerEvent] : []), ...(index === 0 ? unclaimed : [])])],
        commands: commands.filter((one, at) => commands.findIndex((other) => other.command === one.command) === at),
      };
      return importWorkflow(workflow, starts, notes);
    }),
  };
}

function importWorkflow(workflow: z.infer<typeof workflowShape>, { events, commands }: Starts, notes: Notes): object {
  const {
    name,
    description,
    params: declared,
    steps: given,
    persistence,
    triggerEvent: _,
    command: __,
    ...rest
  } = workflow;
  notes.leftOut(rest, `the workflow \`${name}\``);
  const stateParam = persistence?.stateParam;
  const params: Params = new Map(Object.entries(declared?.properties ?? {}).filter(([key]) => key !== stateParam));
  const required = declared?.required?.filter((key) => key !== stateParam);
  const payloads = events.map(payloadKeyOf);
  const dialect: Dialect = {
    steps: new Map(given.map(({ id, outputPath }) => [id, outputPath?.split(".") ?? []])),
    namesResults: /\bsteps\.\w+\??\.result\b/.test(JSON.stringify(given)),
    params: new Set([...params.keys(), ...payloads, ...(commands.length ? COMMAND_PARAMS : [])]),
    state: stateParam,
  };
  const optional = new Set([...params.keys()].filter((key) => !required?.includes(key)));
  const steps = guardByQuestions(importSteps(given, dialect, optional, notes), notes);
  const state = persistence && {
    // There, all workflows of one model share their records.
    name: persistence.model,
    key: importTemplates(`{{${keyPathOf(persistence.keyPath, dialect.params, payloads)}}}`, dialect, optional),
    default: persistence.defaultState ?? {},
    update: persistence.updateFromStep && `{{steps${accessor(persistence.updateFromStep)}.result}}`,
  };

  const reads = [...steps.flatMap(codeOfStep), ...codeAt(state, ["key"])].flatMap(({ references }) => references);
  const used = new Set(reads.flatMap(({ root, path }) => (root === "params" ? path.slice(0, 1) : [])));
  for (const key of payloads) if (!params.has(key)) params.set(key, { type: "object" });
  const triggers = [
    ...commands.map((command) => commandTrigger(command, params, used, notes)),
    ...events.map((event) => eventTrigger(event, params, used, notes)),
  ];
  return {
    name,
    description: description || name,
    params: params.size ? { type: "object", ...declared, properties: Object.fromEntries(params), required } : undefined,
    triggers: triggers.length ? [{ type: "tool" }, ...triggers] : undefined,
    state,
    steps,
  };
}

/** A key's path starts at a parameter, or within the event's payload. */
function keyPathOf(keyPath: string, params: Set<string>, [payload]: string[]): string {
  const path = keyPath.replace(/^\{\{|\}\}$/g, "").replace(/^params\./, "");
  return payload && !params.has(path.split(".")[0] ?? "") ? `params.${payload}.${path}` : `params.${path}`;
}
