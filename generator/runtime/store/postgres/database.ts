import pg from "pg";
import { messageOf } from "../../log.ts";
import { LEASE_MS } from "../store.ts";

/** Runs a statement, or several that take no values. The caller names the columns that it selects. */
export type Query = <Row>(sql: string, ...values: unknown[]) => Promise<Row[]>;

/** Leases go by the database's clock, since the servers' clocks may differ. */
export const NOW = "floor(extract(epoch FROM now()) * 1000)::float8";

const CONNECTIONS = 10;
/** A network that fails silently must not hold a request for ever. */
const TIMEOUT_MS = 20_000;

/**
 * Whatever the database's own defaults are: a frozen server frees its rows, a machine that has vanished frees its locks,
 * and the intent of a write is on the disk before the write leaves.
 */
const SESSION = `
  SET idle_in_transaction_session_timeout = ${LEASE_MS};
  SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

export interface Connection {
  query: Query;
  /** Closes it, which frees its locks. */
  close(): void;
}

/** The driver leaves the socket of a login that it gave up on open, which would keep the process alive. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.connection.on("error", () => this.connection.stream.destroy());
  }
}

export class Database {
  readonly #pool: pg.Pool;

  constructor(url: string) {
    this.#pool = new pg.Pool({
      Client,
      connectionString: url,
      fallback_application_name: "gantry",
      max: CONNECTIONS,
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
      allowExitOnIdle: true,
      onConnect: (client) => client.on("error", ignore).query(SESSION),
    });
    this.#pool.on("error", ignore);
  }

  readonly query: Query = (sql, ...values) => queryOn(this.#pool)(sql, ...values);

  async transaction<T>(change: (query: Query) => Promise<T>): Promise<T> {
    const client = await this.#pool.connect().catch(explain);
    const query = queryOn(client);
    try {
      await query("BEGIN");
      const result = await change(query);
      await query("COMMIT");
      client.release();
      return result;
    } catch (error) {
      // Closing rolls back, also where the connection would not answer.
      client.release(true);
      throw error;
    }
  }

  /** For locks that outlast a transaction. */
  async connect(): Promise<Connection> {
    const client = await this.#pool.connect().catch(explain);
    return { query: queryOn(client), close: () => client.release(true) };
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }
}

function queryOn(client: pg.Pool | pg.PoolClient): Query {
  // Several statements give a result each.
  return (sql, ...values) =>
    client.query(sql, values).then((result) => [result].flat().flatMap(({ rows }) => rows), explain);
}

/** A connection that breaks is dropped, and the query that needs it reports the cause. */
function ignore(): void {}

function explain(error: unknown): never {
  // A host with several addresses gives an error for each, and no message of its own.
  const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  if (message.includes("client password must be")) throw new Error("PostgreSQL wants a password, and got none.");
  throw new Error(`PostgreSQL: ${message}`);
}
