import { readFileSync } from "node:fs";
import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { projectJsonSchema } from "./json-schema.ts";
import { parseProject } from "./parse.ts";

// After a change to the format, `npx vitest run lib/project/json-schema -u` writes the file again.
test("the published JSON Schema is that of the format", async () => {
  await expect(`${JSON.stringify(projectJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../public/gantry.schema.json",
  );
});

test("it takes an example, and no unknown key", () => {
  const validator = new Validator(projectJsonSchema());
  const { value } = parseProject(readFileSync(new URL("../../examples/onboarding.yaml", import.meta.url), "utf8"));
  expect(validator.validate(value).errors).toEqual([]);
  expect(validator.validate({ ...value, workflow: [] }).valid).toBe(false);
});
