// The bundle takes this in place of `@modelcontextprotocol/server/_shims`, which evaluates all of Ajv on import.

/** The SDK makes one for each server, but uses it only for answers to forms, and the engine validates those itself. */
export class DefaultJsonSchemaValidator {}

// The global: `node:process` as an ES module reads every lazy property, and so opens all three standard streams.
export const { process } = globalThis;
