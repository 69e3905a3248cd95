export const specOf = (paths: object, more = {}) =>
  JSON.stringify({ openapi: "3.0.3", info: { title: "Test", version: "1" }, paths, ...more });

export const jsonBody = (schema: object) => ({ content: { "application/json": { schema } } });

export const KUDOS = specOf({
  "/api/v1/kudos.list": { get: { operationId: "listKudos", summary: "List kudos", description: "Newest *first*." } },
});
