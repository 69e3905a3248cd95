import { generateKeyPairSync } from "node:crypto";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { AppBridges, HttpBridge } = require("apps-engine-host/server/bridges");

/** An instance of one of the engine's abstract classes. A method that is not given is `fallback`. */
export function implement(base, methods, fallback = async () => {}) {
  return new Proxy(Object.create(base.prototype), { get: (_, name) => methods[name] ?? fallback });
}

/** The base class checks the App's `networking` permission. */
class FetchBridge extends HttpBridge {
  async call({ method, url, request }) {
    const response = await fetch(url, { method, headers: request.headers, body: request.content });
    return { url, method, statusCode: response.status, content: await response.text() };
  }
}

/** What Rocket.Chat gives the engine. */
export function createBridges() {
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const users = new Map();
  const idle = implement(Object, {});
  const bridges = {
    getHttpBridge: () => new FetchBridge(),
    getInternalFederationBridge: () => ({
      getPrivateKey: async () => privateKey.export({ type: "pkcs8", format: "pem" }),
      getPublicKey: async () => publicKey.export({ type: "spki", format: "pem" }),
    }),
    getUserBridge: () => ({
      create: async (user) => users.set(user.appId, { id: "app-user", ...user }),
      getAppUser: async (appId) => users.get(appId),
      doGetAppUser: async (appId) => users.get(appId),
    }),
  };
  return implement(AppBridges, bridges, () => idle);
}
