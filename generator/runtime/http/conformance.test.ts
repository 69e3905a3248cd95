import { expect, test } from "vitest";
import { THROTTLE_MS } from "../mcp/progress.ts";
import { runConformance } from "../testing/conformance.ts";
import { serverFixture } from "../testing/fixture.ts";
import { ask, flow, planOf, think } from "../testing/plans.ts";
import { launchHttp } from "../testing/processes.ts";

const text = { type: "string" };
const form = (id, properties, more = {}) => ask(id, { requestedSchema: { type: "object", properties }, ...more });
const defaults = {
  name: { ...text, default: "John Doe" },
  age: { type: "integer", default: 30 },
  score: { type: "number", default: 95.5 },
  status: { ...text, enum: ["active", "inactive", "pending"], default: "active" },
  verified: { type: "boolean", default: true },
};

/** Each outlasts the throttle, so each is reported. */
const slowStep = (n) => ({
  id: `s${n}`,
  type: "transform",
  expression: `const end = Date.now() + ${THROTTLE_MS + 10}; while (Date.now() < end); return 0;`,
  after: n ? [`s${n - 1}`] : [],
});

// The tools that the scenarios call, where a workflow can be one.
const server = serverFixture(
  planOf(
    flow("test_simple_text", []),
    flow("test_error_handling", [{ id: "throws", type: "transform", expression: "null.a" }]),
    flow("test_tool_with_progress", [0, 1, 2, 3].map(slowStep)),
    flow("test_elicitation_sep1034_defaults", [form("profile", defaults)]),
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

// The others need resources, prompts, logging, roots, tasks, or a tool that returns more than JSON.
const inBoth = ["tools-list", "server-sse-multiple-streams", "dns-rebinding-protection"].concat(
  ["simple-text", "error", "with-progress"].map((name) => `tools-call-${name}`),
);
const rounds = [
  ...["basic-elicitation", "basic-sampling", "request-state", "multi-round", "missing-input-response", "result-type"],
  ...["unsupported-methods", "tampered-state", "capability-check", "ignore-extra-params", "validate-input"],
];

test.each([
  {
    revision: "2025-11-25",
    want: [
      ...inBoth,
      "server-initialize",
      "ping",
      "server-session-lifecycle",
      "tools-call-sampling",
      "tools-call-elicitation",
      "elicitation-sep1034-defaults",
    ],
  },
  {
    revision: "2026-07-28",
    want: [...inBoth, "http-header-validation", ...rounds.map((name) => `input-required-result-${name}`)],
  },
])("the official scenarios of $revision that apply pass", { timeout: 120_000 }, async ({ revision, want }) => {
  const { url } = await launchHttp(server.bundle.file);
  const report = await runConformance(url, ["--requirements", revision]);
  const passed = [...report.matchAll(/^✓ ([\w-]+): [1-9]\d* passed, 0 failed$/gm)].map(([, name]) => name);
  expect(
    want.filter((name) => !passed.includes(name)),
    report,
  ).toEqual([]);
});
