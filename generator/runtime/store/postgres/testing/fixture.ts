import pg from "pg";
import { afterAll, beforeAll } from "vitest";
import { installedPostgres } from "../../../../../scripts/setup/postgres.mjs";
import { openPostgresStore } from "../store.ts";
import { startCluster } from "./cluster.ts";

export const bin = installedPostgres();

export async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** One PostgreSQL for the tests around it, and an empty database for whoever asks. */
export function postgresFixture() {
  let count = 0;
  const fixture = {
    cluster: undefined,
    async newDatabase(options = "") {
      const name = `test_${++count}`;
      await sql(fixture.cluster.urlOf("postgres"), `CREATE DATABASE ${name} ${options}`);
      return fixture.cluster.urlOf(name);
    },
  };
  beforeAll(async () => {
    fixture.cluster = await startCluster(bin, ["fsync=off"]);
  });
  afterAll(() => fixture.cluster?.remove());
  return fixture;
}

/** Puts a clock of the test's before the database's own `now()`. It starts an hour ahead, and all but stands still. */
export async function slowClock(url) {
  // pg-boss has a clock function of its own, which must be there to be replaced.
  await (await openPostgresStore(url, "test")).close();
  await sql(
    url,
    `CREATE TABLE public.clock AS SELECT now() AS began, interval '1 hour' AS passed;
    CREATE FUNCTION public.now() RETURNS timestamptz STABLE LANGUAGE sql
      AS 'SELECT began + passed + (pg_catalog.now() - began) / 100 FROM public.clock';
    CREATE OR REPLACE FUNCTION gantry_queue.job_now() RETURNS timestamptz STABLE LANGUAGE sql AS 'SELECT public.now()';
    ALTER DATABASE ${new URL(url).pathname.slice(1)} SET search_path = public, pg_catalog`,
  );
  return {
    now: async () => (await sql(url, "SELECT now()"))[0].now.getTime(),
    pass: (ms) => sql(url, `UPDATE public.clock SET passed = passed + interval '${ms} ms'`),
  };
}
