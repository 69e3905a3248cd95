import { generateKeyPairSync } from "node:crypto";
import { createRequire } from "node:module";
import { MemoryPersistence } from "./persistence.ts";

const require = createRequire(import.meta.url);
const {
  ApiBridge,
  AppBridges,
  CommandBridge,
  HttpBridge,
  MessageBridge,
  SchedulerBridge,
} = require("apps-engine-host/server/bridges");

/** An instance of one of the engine's abstract classes. A method that is not given is `fallback`. */
export function implement(base, methods, fallback = async () => {}) {
  return new Proxy(Object.create(base.prototype), { get: (_, name) => methods[name] ?? fallback });
}

/** The base class checks the App's permission, and then calls one of `methods`. */
function extend(base, methods) {
  return Object.assign(new base(), methods);
}

const nothing = async () => {};

class FetchBridge extends HttpBridge {
  async call({ method, url, request }) {
    const response = await fetch(url, { method, headers: request.headers, body: request.content });
    return { url, method, statusCode: response.status, content: await response.text() };
  }
}

/** What Rocket.Chat gives the engine, and what the App has left there. */
export function createBridges() {
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const users = new Map();
  const idle = implement(Object, {});
  const persistence = new MemoryPersistence();
  const seen = { notices: [], jobs: [], commands: [], endpoints: [], persistence };
  const bridges = {
    getPersistenceBridge: () => persistence,
    getMessageBridge: () =>
      extend(MessageBridge, {
        notifyUser: async ({ username }, { room, text, threadId }) =>
          void seen.notices.push({ to: username, room: room.id, text, threadId }),
      }),
    getSchedulerBridge: () =>
      extend(SchedulerBridge, {
        registerProcessors: async (jobs) => void seen.jobs.push(...jobs),
        cancelAllJobs: nothing,
      }),
    getCommandBridge: () =>
      extend(CommandBridge, {
        doesCommandExist: async (command) => command === "mute",
        registerCommand: async (command) => void seen.commands.push(command),
        unregisterCommand: nothing,
      }),
    getApiBridge: () =>
      extend(ApiBridge, { registerApi: async (api) => void seen.endpoints.push(api), unregisterApis: nothing }),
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
  return { bridges: implement(AppBridges, bridges, () => idle), seen };
}
