import { describe, expect, test } from "vitest";
import { reply } from "../testing/clients.ts";
import { serverFixture } from "../testing/fixture.ts";
import { sample } from "../testing/plans.ts";
import { until } from "../testing/processes.ts";

const server = serverFixture(sample);

describe.each(["stdio", "http"])("a 2026 client's retry over %s", (over) => {
  async function open() {
    const unused = () => expect.unreachable();
    const { callTool, call } = await server.open({ era: 2026, over, sample: unused, elicit: unused });
    return {
      call,
      send: (name, more, options) =>
        callTool({ name, arguments: {}, ...more }, { allowInputRequired: true, ...options }),
    };
  }

  test("has all ready questions in one round, and gets again those that it left out", async () => {
    const { send } = await open();
    const { inputRequests, requestState } = await send("both");
    expect(Object.keys(inputRequests).sort()).toEqual(["early", "idea"]);
    const next = await send("both", {
      requestState,
      inputResponses: { idea: reply("teal"), other: { action: "accept" } },
    });
    expect(Object.keys(next.inputRequests).sort()).toEqual(["early", "late"]);
  });

  test("that arrives twice, together or later, repeats nothing and gets the same answer", async () => {
    const { send, call } = await open();
    const retry = { requestState: (await send("thinks")).requestState, inputResponses: { idea: reply("teal") } };
    const [release, cancel] = [server.workspace.hold(), new AbortController()];
    const together = [send("thinks", retry), send("thinks", retry)];
    await until(() => server.workspace.posted.includes("teal"));
    // One of them that goes away takes nothing from the others.
    const gone = send("thinks", retry, { signal: cancel.signal }).catch(() => {});
    await call("echo", { the_text: "" });
    cancel.abort();
    await gone;
    await call("echo", { the_text: "" });
    release();
    const [first, ...others] = [...(await Promise.all(together)), await send("thinks", retry)];
    expect(first.content[0].text).toMatch(/"status":"ok"/);
    expect(others).toEqual([first, first]);
    await expect(send("thinks", { ...retry, inputResponses: { idea: reply("red") } })).rejects.toThrow(/already used/);
    expect(server.workspace.posted).toEqual(["before", "teal"]);
  });

  test("must repeat the tool and the arguments, and its state is no token for an agent", async () => {
    const { send, call } = await open();
    const { requestState } = await send("asks", { arguments: { a: 1, b: 2 } });
    const retry = {
      arguments: { b: 2, a: 1 },
      requestState,
      inputResponses: { form: { action: "accept", content: { n: 1 } } },
    };
    await expect(send("relays", retry)).rejects.toThrow(/Invalid requestState/);
    await expect(send("asks", { ...retry, arguments: { a: 2 } })).rejects.toThrow(/Invalid requestState/);
    await expect(send("asks", { ...retry, requestState: `${requestState}x` })).rejects.toThrow(/Invalid requestState/);
    expect((await call("resume_run", { token: requestState, answers: { form: { n: 9 } } })).status).toBe("failed");
    await send("asks", retry);
    expect(server.workspace.posted).toEqual(["before", "n=1"]);
  });
});
