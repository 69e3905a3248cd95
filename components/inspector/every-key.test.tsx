import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { projectSchema } from "../../lib/project/schema.ts";
import { pointerOf, withValue } from "../../lib/project/values.ts";
import { ProjectForm } from "./project/project-form.tsx";
import { StepForm } from "./step-form.tsx";
import { TriggerForm } from "./triggers/trigger-form.tsx";
import { WorkflowForm } from "./workflow/workflow-form.tsx";

// A page that is rendered once loads nothing, so an operation's fields would never come.
vi.mock("./use-loaded.ts", () => ({ useLoaded: () => ({ request: {} }) }));

/** Values under which a form shows all that it has. */
const TELLING = { operationId: "channels.create", event: "IPreMessageSentPrevent" };

/** The format has one `format`. Workflows and steps are added on the canvas, and positions are made there. */
const NOT_A_FIELD = /^\/(?:format|layout|workflows|workflows\/0\/steps)$|\/content\/\d\/type$/;

/** A value with every key of a schema, and one item for each variant in a list. Each key is noted in `keys`. */
function fullest(schema, path, keys) {
  if (schema instanceof z.ZodOptional) return fullest(schema.unwrap(), path, keys);
  if (schema instanceof z.ZodObject) {
    const members = Object.entries(schema.shape).map(([key, member]) => {
      keys.push({ path: [...path, key], isOptional: member instanceof z.ZodOptional });
      return [key, fullest(member, [...path, key], keys)];
    });
    return Object.fromEntries(members);
  }
  if (schema instanceof z.ZodArray) {
    const variants = schema.element instanceof z.ZodDiscriminatedUnion ? schema.element.options : [schema.element];
    return variants.map((variant, index) => fullest(variant, [...path, index], keys));
  }
  if (schema instanceof z.ZodRecord)
    return schema.valueType instanceof z.ZodUnknown ? {} : { x: fullest(schema.valueType, [...path, "x"], keys) };
  if (schema instanceof z.ZodUnion) return fullest(schema.options[0], path, keys);
  if (schema instanceof z.ZodLiteral) return schema.value;
  if (schema instanceof z.ZodEnum) return schema.options.at(-1);
  if (schema instanceof z.ZodBoolean) return true;
  return schema instanceof z.ZodNumber
    ? 1
    : (TELLING[path.at(-1)] ?? (path.at(-1) === "id" && path[3] > 0 ? `s${path[3]}` : "x"));
}

function formFor(project, [list, , part, index]) {
  const [workflow] = project.workflows;
  const open = { project, workflow, workflowIndex: 0 };
  if (list === "layout") return <StepForm open={open} step={workflow.steps[0]} stepIndex={0} />;
  if (list !== "workflows") return <ProjectForm project={project} />;
  if (part === "steps") return <StepForm open={open} step={workflow.steps[index]} stepIndex={index} />;
  if (part === "triggers" && index !== undefined)
    return <TriggerForm open={open} trigger={workflow.triggers[index]} index={index} />;
  return <WorkflowForm open={open} />;
}

/** The key has a place of its own, and a control stands there before the next field's place. */
function isEditable(project, path) {
  const page = renderToStaticMarkup(formFor(project, path));
  const pointer = pointerOf(path);
  const parts = page
    .split('data-place="')
    .filter((part) => part.startsWith(`${pointer}"`) || part.startsWith(`${pointer}/`));
  return parts.some((part) => /<(?:input|textarea|select|button)|data-input/.test(part));
}

const keys = [];
const project = fullest(projectSchema, [], keys);
const fields = keys.filter(({ path }) => !NOT_A_FIELD.test(pointerOf(path)));
const pointersOf = (found) => found.map(({ path }) => pointerOf(path));

test("the walk reaches the deepest keys of the format", () => {
  expect(pointersOf(fields)).toEqual(
    expect.arrayContaining(["/prompts/0/arguments/0/required", "/workflows/0/steps/1/content/1/mimeType"]),
  );
});

test("every key of the format has a field", () => {
  expect(pointersOf(fields.filter(({ path }) => !isEditable(project, path)))).toEqual([]);
});

test("every optional key can be added where it is absent", () => {
  // A condition and a question may not go on after an error, so that key can only be removed there.
  const isRefused = ({ path }) =>
    path.at(-1) === "continueOnError" &&
    ["conditional", "elicitation"].includes(project.workflows[0].steps[path[3]].type);
  const optional = fields.filter((key) => key.isOptional && !isRefused(key));
  expect(pointersOf(optional.filter(({ path }) => !isEditable(withValue(project, path, undefined), path)))).toEqual([]);
});
