import { type ReactNode, use } from "react";
import { listAt, memberOf, pointerOf } from "../../lib/project/values.ts";
import { ProjectContext } from "../inspector/project-context.ts";
import { setAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { Select, SMALL_SELECT } from "./inputs.tsx";
import { Members } from "./members.tsx";
import { Properties } from "./schema-properties.tsx";
import { detailsOf, SHAPES, type Shape, shapeOf, withShape } from "./schema-shapes.ts";
import { More } from "./sections.tsx";
import { TagsField } from "./tags-field.tsx";

interface PartProps extends Bound<unknown> {
  /** Of what the schema describes. */
  name: string;
  /** Default: the value's own. */
  shape?: Shape;
}

export function ShapeSelect({
  path,
  value,
  name,
  shape = shapeOf(value),
  only,
  small,
}: PartProps & { only?: Shape[]; small?: boolean }): ReactNode {
  const shared = Object.keys(use(ProjectContext)?.schemas ?? {})
    .map((key): [Shape, string] => [`#${pointerOf(["schemas", key])}`, `shared: ${key}`])
    .filter(([ref]) => ref !== `#${pointerOf(path)}`);
  return (
    <Select
      aria-label={`Type of ${name}`}
      {...(small && { className: SMALL_SELECT })}
      value={shape}
      options={[...SHAPES.filter(([option]) => only?.includes(option) ?? true), ...shared]}
      onChange={(next) => setAt(path, withShape(value, next))}
    />
  );
}

/** What a schema of its shape holds: properties, the type of its items, or choices. */
export function SchemaBody({
  path,
  value,
  name,
  shape = shapeOf(value),
  noun,
  isFlat,
}: PartProps & { noun: string; isFlat: boolean }): ReactNode {
  if (shape === "object") return <Properties path={path} value={value} noun={noun} isFlat={isFlat} />;
  if (shape === "choice")
    return (
      <TagsField
        path={[...path, "enum"]}
        value={listAt(value, "enum").map(String)}
        label={`Choices of ${name}`}
        noun="a choice"
      />
    );
  if (shape !== "array") return null;
  const items = { path: [...path, "items"], value: memberOf(value, "items") ?? {}, name: `an item of ${name}` };
  return (
    <>
      <div className="grid grid-cols-[3fr_2fr] items-center gap-1.5 text-xs">
        Each item is
        <ShapeSelect {...items} only={isFlat ? ["choice"] : undefined} />
      </div>
      <SchemaBody {...items} noun={noun} isFlat={isFlat} />
      {Object.keys(detailsOf(items.value, []).value).length > 0 && <Details {...items} summary="More about an item" />}
    </>
  );
}

/** Every other keyword, such as `default` or `maximum`. `shown` are those that the caller has controls for. */
export function Details({
  path,
  value,
  summary,
  shown = [],
}: Bound<unknown> & { summary: string; shown?: string[] }): ReactNode {
  const details = detailsOf(value, shown);
  const inUse = Object.keys(details.value).join(", ");
  return (
    <More summary={inUse ? `${summary}: ${inUse}` : summary}>
      <Members key={shapeOf(value)} path={path} value={details.value} schema={details.form} />
    </More>
  );
}
