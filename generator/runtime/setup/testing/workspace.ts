import { Validator } from "@cfworker/json-schema";
import { loadOperation } from "../../../../lib/catalog/operations.ts";
import { serveAnswers } from "../../account/testing/fixtures.ts";

const refusal = (status, error) => [status, { success: false, error }];

/** A model-written stand-in for the routes of Apps and integrations. The latter are held to the catalog's schemas. */
export async function startAdminWorkspace({ app, isCommunity = false, integrations = [] } = {}) {
  const state = { app, integrations, uploads: [] };

  async function answerApps([id, part], input, method) {
    if (id && !state.app) return refusal(404, "No App found");
    if (method === "GET") return [200, part ? { settings: state.app.settings } : { app: state.app }];
    if (part === "settings") {
      for (const setting of input.settings) state.app.settings[setting.id] = setting;
    } else if (part === "status") {
      if (isCommunity) return refusal(400, "Enabled apps have been maxed out");
      state.app.status = input.status;
    } else {
      state.uploads.push({ id, zip: await input.app.text(), permissions: JSON.parse(input.permissions) });
      const settings = { bridge_secret: { id: "bridge_secret", type: "password" } };
      state.app ??= { name: "demo", version: "1.0.0", status: "manually_disabled", settings };
    }
    return [200, { success: true }];
  }

  async function answerIntegrations(name, input) {
    if (name.endsWith("list")) return [200, { integrations: state.integrations, total: state.integrations.length }];
    const { errors } = new Validator((await loadOperation(name)).request).validate(input);
    if (errors.length > 0) return refusal(400, JSON.stringify(errors));
    const { integrationId: _id = `new-${input.event}`, ...fields } = input;
    state.integrations = state.integrations.filter((one) => one._id !== _id);
    if (!name.endsWith("remove")) state.integrations.push({ _id, ...fields });
    return [200, { success: true }];
  }

  const { baseUrl } = await serveAnswers((name, _, input, method) => {
    if (name.startsWith("apps")) return answerApps(name.split("/").slice(1), input, method);
    if (name.startsWith("integrations")) return answerIntegrations(name, input);
    return [200, { username: "ann", roles: ["admin"], update: [] }];
  });
  return { baseUrl, state };
}
