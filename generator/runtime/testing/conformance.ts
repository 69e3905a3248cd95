import { once } from "node:events";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { AUTHORIZATION, launch } from "./processes.ts";

const SUITE = join(import.meta.dirname, "../../../node_modules/@modelcontextprotocol/conformance/dist/index.js");

/** Runs the official suite against the server at `url`. It cannot send a token, so a relay on loopback adds ours. */
export async function runConformance(url, args) {
  const relay = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, ...AUTHORIZATION };
    const passed = request(`${url}/mcp`, { method: incoming.method, headers, agent: false }, (response) => {
      outgoing.writeHead(response.statusCode, response.headers).flushHeaders();
      response.on("error", () => outgoing.destroy()).pipe(outgoing);
    });
    incoming.pipe(passed.on("error", () => outgoing.destroy()));
    outgoing.on("close", () => passed.destroy());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${relay.address().port}/mcp`;
  const { output, exitCode } = launch([SUITE, "server", "--url", address, ...args], {
    NO_COLOR: "1",
  });
  await exitCode;
  relay.close().closeAllConnections();
  return output.stdout + output.stderr;
}
