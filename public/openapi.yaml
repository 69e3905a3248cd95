openapi: 3.1.0
info:
  title: Gantry
  version: 0.1.0
  summary: Checks Rocket.Chat workflows, and generates MCP servers from them.
  description: The project's own schema is at /gantry.schema.json.
  license: { name: MIT, identifier: MIT }
paths:
  /api/validate:
    post:
      operationId: validate
      summary: Finds all the problems of a project
      requestBody: { $ref: "#/components/requestBodies/Project" }
      responses:
        "200":
          description: The verdict, whether or not the project has errors
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "413": { $ref: "#/components/responses/PastLimit" }
        "429": { $ref: "#/components/responses/Later" }
        "503": { $ref: "#/components/responses/Later" }
  /api/generate:
    post:
      operationId: generate
      summary: Generates a project's server, and its App if it needs one
      requestBody: { $ref: "#/components/requestBodies/Project" }
      responses:
        "200":
          description: A zip of one folder. The same project gives the same bytes
          content: { application/zip: {} }
        "400": { $ref: "#/components/responses/Unreadable" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "413": { $ref: "#/components/responses/PastLimit" }
        "422":
          description: The project has errors
          content: &refusal { application/json: { schema: { $ref: "#/components/schemas/Refusal" } } }
        "429": { $ref: "#/components/responses/Later" }
        "503": { $ref: "#/components/responses/Later" }
  /api/draft:
    post:
      operationId: draft
      summary: Drafts a project, or changes one
      description: It needs the token when it would spend the operator's model key.
      security: [{}, { token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [prompt]
              additionalProperties: false
              properties:
                prompt: { type: string, minLength: 1, maxLength: 10000 }
                project: { type: [string, object, "null"], description: "The project to change, or its text" }
                selection: { type: object, description: The artifact of an earlier draft's `map` stage }
                ownKey:
                  type: object
                  required: [provider, model, key]
                  properties:
                    provider: { enum: [google, openai, anthropic] }
                    model: { type: string }
                    key: { type: string }
      responses:
        "200":
          description: One JSON object a line. The stages come first, and the last line is the outcome
          content:
            application/x-ndjson:
              schema:
                type: object
                required: [type, tokens]
                properties:
                  type: { enum: [stage, project, unfinished, search-result, question, cannot, error] }
                  text: { type: string, description: The project }
                  tokens: { type: object, required: [input, output, calls, estimated] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "413": { $ref: "#/components/responses/PastLimit" }
        "429": { $ref: "#/components/responses/Later" }
        "503": { description: The model's settings are wrong, content: *refusal }
  /api/catalog:
    get:
      operationId: search
      summary: Finds the operations and events that fit some words, best first
      parameters:
        - { name: q, in: query, required: true, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, default: 10 } }
      responses:
        "200":
          description: The hits
          content:
            application/json:
              schema:
                type: object
                required: [operations, events]
                properties:
                  operations:
                    type: array
                    items:
                      $ref: "#/components/schemas/Hit"
                      required: [routes]
                      properties: { routes: { type: array, items: { type: string } } }
                  events: { type: array, items: { $ref: "#/components/schemas/Hit" } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "403": { $ref: "#/components/responses/Forbidden" }
  /api/catalog/update:
    get:
      operationId: getCatalogUpdate
      summary: Gives the designer what `gantry catalog update` has added
      responses:
        "200":
          description: The update, which may be empty
          content: { application/json: { schema: { type: object, required: [operations] } } }
        "403": { $ref: "#/components/responses/Forbidden" }
  /api/file:
    get:
      operationId: getFile
      summary: Reads the file of `gantry serve FILE`
      security: [{ token: [] }]
      parameters: [{ name: If-None-Match, in: header, schema: { type: string } }]
      responses:
        "200":
          description: The file
          content: { application/json: { schema: { type: object, required: [name, text, revision] } } }
        "204": { description: This server edits no file }
        "304": { description: The file still has that revision }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { description: The file cannot be read, content: *refusal }
    put:
      operationId: putFile
      summary: Replaces that file
      security: [{ token: [] }]
      parameters:
        - { name: If-Match, in: header, required: true, description: The revision in quotes, schema: { type: string } }
      requestBody: { $ref: "#/components/requestBodies/Project" }
      responses:
        "200":
          description: The new revision
          content: { application/json: { schema: { type: object, required: [revision] } } }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { description: This server edits no file, content: *refusal }
        "412": { description: The file has changed since that revision, content: *refusal }
        "428": { description: If-Match is missing, content: *refusal }
        default: { description: The text cannot be read or written, content: *refusal }
  /api/live/workspace:
    post:
      operationId: getWorkspace
      summary: Names the workspace of the designer's live runs
      security: [{ token: [] }]
      responses:
        "200":
          description: Its address
          content: { application/json: { schema: { type: object, required: [baseUrl] } } }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/NoWorkspace" }
  /api/live/relay:
    post:
      operationId: relay
      summary: Passes one request of a live run to that workspace
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [method, target]
              properties:
                method: { type: string }
                target: { type: string, description: The path and query of an operation of the catalog }
                contentType: { type: string }
                body: { type: string, contentEncoding: base64 }
      responses:
        "200":
          description: The workspace's reply, or why there was none
          content:
            application/json:
              schema: { type: object, oneOf: [{ required: [status, headers, text] }, { required: [cause] }] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/NoWorkspace" }
        "413": { $ref: "#/components/responses/PastLimit" }
  /api/health:
    get:
      operationId: health
      summary: Says that the server is up
      responses:
        "200":
          description: It is
          content: { application/json: { schema: { const: { ok: true } } } }
        "403": { $ref: "#/components/responses/Forbidden" }
components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: The server's GANTRY_TOKEN }
  requestBodies:
    Project:
      description: A project in UTF-8, of at most 5 MB. The content type is not looked at
      required: true
      content: { application/yaml: {}, application/json: {} }
  responses:
    Unreadable: { description: The body or the query cannot be read, content: *refusal }
    NoToken: { description: The token is missing or wrong, content: *refusal }
    Forbidden: { description: "The request comes from another site's page, or is not allowed", content: *refusal }
    NoWorkspace: { description: The operator has configured no workspace, content: *refusal }
    PastLimit: { description: The request is past the limit that the message names, content: *refusal }
    Later:
      description: The client is past its rate limit, or the server's queue is full
      headers: { Retry-After: { required: true, description: In seconds, schema: { type: integer } } }
      content: *refusal
  schemas:
    Verdict:
      type: object
      required: [ok, problems]
      additionalProperties: false
      properties:
        ok: { type: boolean }
        problems: { type: array, items: { $ref: "#/components/schemas/Problem" } }
    Refusal:
      $ref: "#/components/schemas/Verdict"
      properties: { ok: { const: false }, problems: { minItems: 1 } }
    Problem:
      type: object
      required: [severity, code, path, message]
      additionalProperties: false
      properties:
        severity: { enum: [error, warning] }
        code: { type: string }
        path: { type: string, description: A JSON Pointer into the project }
        message: { type: string }
        fix: { type: string }
        edit: { description: The fix as a change that a program can make }
    Hit:
      type: object
      required: [name, summary]
      properties: { name: { type: string }, summary: { type: string } }
