export const SCHEMA_VERSION = 1;

/** The driver cuts a text at a NUL, so whatever a user's data goes into is JSON. */
export const SCHEMA = `
  CREATE TABLE plans (id TEXT PRIMARY KEY, text TEXT NOT NULL);

  CREATE TABLE runs (
    id TEXT NOT NULL UNIQUE,
    workflow TEXT NOT NULL,
    trigger TEXT NOT NULL,
    status TEXT NOT NULL,
    epoch INTEGER NOT NULL,
    retries INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    wake_at INTEGER,
    ended_at INTEGER,
    plan TEXT NOT NULL,
    delivery TEXT UNIQUE,
    keys TEXT NOT NULL,
    result TEXT,
    input TEXT NOT NULL
  );
  CREATE INDEX runs_due ON runs (wake_at) WHERE wake_at IS NOT NULL;
  CREATE INDEX runs_ended ON runs (ended_at) WHERE ended_at IS NOT NULL;

  CREATE TABLE entries (run TEXT NOT NULL, address TEXT NOT NULL, entry TEXT NOT NULL, UNIQUE (run, address));

  CREATE TABLE keys (key TEXT PRIMARY KEY, run TEXT NOT NULL) WITHOUT ROWID;
  CREATE INDEX keys_run ON keys (run);

  CREATE TABLE states (slot TEXT PRIMARY KEY, value TEXT NOT NULL, expires_at INTEGER);
  CREATE TABLE turns (slot TEXT PRIMARY KEY, run TEXT NOT NULL, holder TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE marks (schedule TEXT PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;

  PRAGMA user_version = ${SCHEMA_VERSION};
`;
