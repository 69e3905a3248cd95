import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { bundleServer } from "./bundle.ts";
import { connect } from "./clients.ts";
import { startWorkspace } from "./workspace.ts";

/** One bundle for the file's tests, and a fresh workspace for each. */
export function serverFixture(plan, parts?) {
  const fixture = {
    bundle: undefined,
    workspace: undefined,
    open: ({ env, ...client }) =>
      connect(fixture.bundle.file, { ...client, env: { ...fixture.workspace.env, ...env } }),
  };
  beforeAll(async () => {
    fixture.bundle = await bundleServer(plan, parts);
  });
  beforeEach(async () => {
    fixture.workspace = await startWorkspace();
  });
  afterEach(() => fixture.workspace.close());
  afterAll(() => fixture.bundle?.remove());
  return fixture;
}
