import { hashOf } from "../../durable/plans.ts";

export const SCHEMA_VERSION = 1;

/** An index takes only short texts, and slots and addresses may be of any length. */
export const indexKeyOf = hashOf;

/**
 * Neither `text` nor `jsonb` can hold a NUL, so users' data is JSON in a `text`. Times are epoch milliseconds, which
 * the driver reads from a `float8` as numbers.
 */
export const SCHEMA = `
  CREATE SCHEMA IF NOT EXISTS gantry;
  CREATE TABLE gantry.store (version integer NOT NULL, project text NOT NULL);

  CREATE TABLE gantry.plans (id text PRIMARY KEY, text text NOT NULL);

  CREATE TABLE gantry.runs (
    id text PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    workflow text NOT NULL,
    trigger text NOT NULL,
    status text NOT NULL,
    epoch integer NOT NULL,
    retries integer NOT NULL DEFAULT 0,
    created_at float8 NOT NULL,
    wake_at float8,
    ended_at float8,
    plan text NOT NULL,
    delivery text UNIQUE,
    keys text NOT NULL,
    result text,
    input text NOT NULL
  );
  CREATE INDEX ON gantry.runs (ended_at) WHERE ended_at IS NOT NULL;

  CREATE TABLE gantry.entries (
    run text,
    address text,
    position bigint GENERATED ALWAYS AS IDENTITY,
    pair text NOT NULL,
    PRIMARY KEY (run, address)
  );

  CREATE TABLE gantry.keys (key text PRIMARY KEY, run text NOT NULL);
  CREATE INDEX ON gantry.keys (run);

  CREATE TABLE gantry.states (slot text PRIMARY KEY, value text NOT NULL, expires_at float8);
  CREATE TABLE gantry.turns (slot text PRIMARY KEY, run text NOT NULL, holder text NOT NULL);

  CREATE TABLE gantry.marks (schedule text PRIMARY KEY, time float8 NOT NULL);
  CREATE TABLE gantry.moves (id integer PRIMARY KEY);
`;
