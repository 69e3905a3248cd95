import { expect, test } from "vitest";
import { runConformance } from "../testing/conformance.ts";
import { serverFixture } from "../testing/fixture.ts";
import { ask, flow, planOf, think } from "../testing/plans.ts";
import { launchHttp } from "../testing/processes.ts";

const text = { type: "string" };
const form = (id, properties, more = {}) => ask(id, { requestedSchema: { type: "object", properties }, ...more });

// The tools that the scenarios call, where a workflow can be one.
const server = serverFixture(
  planOf(
    flow("test_simple_text", []),
    flow("test_error_handling", [{ id: "throws", type: "transform", expression: "null.a" }]),
    flow("test_sampling", [think("reply")]),
    flow("test_elicitation", [form("user", { username: text, email: text })]),
    flow("test_input_required_result_elicitation", [form("user_name", { name: text })]),
    flow("test_input_required_result_sampling", [think("capital_question")]),
    flow("test_input_required_result_request_state", [form("confirm", { ok: { type: "boolean" } })], {
      output: { state: "state-ok" },
    }),
    flow("test_input_required_result_multi_round", [
      form("step1", { name: text }),
      form("step2", { color: text }, { after: ["step1"] }),
    ]),
    flow("test_input_required_result_tampered_state", [form("confirm", { ok: { type: "boolean" } })]),
    flow("test_input_required_result_capabilities", [think("reply")]),
  ),
);

test.each(["2025-11-25", "2026-07-28"])(
  "%s",
  async (revision) => {
    const { url } = await launchHttp(server.bundle.file);
    const report = await runConformance(url, ["--requirements", revision]);
    require("fs").writeFileSync(`/tmp/host/conf-${revision}.txt`, report);
  },
  120_000,
);
