import { type Form, objectSchema, propertiesOf, without } from "../../lib/catalog/shapes/schema-tools.ts";
import type { Shape } from "../../lib/catalog/shapes/shape.ts";

/** The operations behind `anyRoom.<verb>`, by verb: those that channels and groups both have for a `roomId`. */
export function siblingsByVerb(shapes: Map<string, Shape>): Map<string, string[]> {
  const takesRoomId = (name: string): boolean => formsById(shapes.get(name)).length > 0;
  const verbs = [...shapes.keys()].flatMap((name) => name.match(/(?<=^groups\.).+/) ?? []);
  return new Map(
    verbs
      .filter((verb) => takesRoomId(`channels.${verb}`) && takesRoomId(`groups.${verb}`))
      .map((verb) => [verb, ["channels", "groups", "dm"].map((family) => `${family}.${verb}`).filter(takesRoomId)]),
  );
}

/** It takes only what every sibling takes, and promises only what every sibling gives. */
export function sharedShape(siblings: Shape[]): Shape {
  const [first, ...others] = siblings.map(formsById);
  const forms = (first ?? []).flatMap((form) => {
    const twins = others.map((candidates) => candidates.find((other) => accepts(other, form.required)));
    if (twins.includes(undefined)) return [];
    const unshared = Object.keys(form.properties).filter((field) => twins.some((twin) => !twin?.properties[field]));
    return [without(form, unshared)];
  });
  const responses = siblings.map((sibling) => sibling.response);
  // Reversed, so that where siblings differ the first one's description of a member wins.
  const properties = Object.assign({}, ...responses.toReversed().map(propertiesOf));
  const required = Object.keys(properties).filter((member) => responses.every((one) => one.required?.includes(member)));
  const ignored = [...new Set(siblings.flatMap((sibling) => sibling.ignored))];
  return { forms, ignored, response: objectSchema({ properties, required }) };
}

function formsById(shape: Shape | undefined): Form[] {
  return (shape?.forms ?? []).filter((form) => form.required.includes("roomId"));
}

function accepts(form: Form, fields: readonly string[]): boolean {
  return fields.every((field) => field in form.properties) && form.required.every((field) => fields.includes(field));
}
