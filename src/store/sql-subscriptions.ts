import { type Kysely, sql } from "kysely";
import { z } from "zod";
import { LIMITS } from "../protocol/limits.ts";
import { pushAddress } from "../protocol/turn-notices.ts";
import {
  NO_TURN,
  type Subscriber,
  type Subscription,
  type SubscriptionStore,
} from "../table/turn-notices/subscriptions.ts";
import { type Dialect, read, written } from "./queries.ts";
import type { Schema } from "./schema.ts";

const FORMAT = 1;
const VAPID = "vapid";

/** The server's VAPID keys, in base64url. Every subscription is tied to the public one. */
export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

const storedKeys = z.object({ format: z.literal(FORMAT), publicKey: z.string(), privateKey: z.string() });
const storedSubscription = z.object({
  format: z.literal(FORMAT),
  keys: pushAddress.shape.keys,
  madeAt: z.string(),
  site: z.string(),
});
const claimedRow = z.object({ endpoint: z.string(), body: z.string() });

/** A parser's own message would quote the text, which holds keys, and the error is logged. */
function parseBody<Body>(schema: z.ZodType<Body>, text: string, what: string): Body {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Error(`The database holds ${what} that cannot be read`);
  }
}

function subscriptionFrom(row: unknown): Subscription {
  const { endpoint, body } = claimedRow.parse(row);
  const { keys, madeAt, site } = parseBody(storedSubscription, body, "a push subscription");
  return { address: { endpoint, keys }, madeAt, site };
}

export class SqlSubscriptions implements SubscriptionStore {
  constructor(
    private readonly database: Kysely<Schema>,
    private readonly dialect: Dialect,
  ) {}

  async add({ table, tokenHash }: Subscriber, subscription: Subscription, told: number): Promise<void> {
    const { address, madeAt, site } = subscription;
    const body = JSON.stringify({ format: FORMAT, keys: address.keys, madeAt, site });
    const insertion = sql`
      insert into push_subscriptions (table_id, token_hash, endpoint, told_turn, added_at, body)
      values (${table}, ${tokenHash}, ${address.endpoint}, ${told}, ${Date.now()}, ${body})
      on conflict (table_id, token_hash, endpoint) do update set added_at = excluded.added_at, body = excluded.body`;
    const others = sql`table_id = ${table} and token_hash = ${tokenHash} and endpoint <> ${address.endpoint}`;
    const trimming = sql`
      delete from push_subscriptions where ${others} and endpoint not in (
        select endpoint from push_subscriptions where ${others}
        order by added_at desc limit ${LIMITS.devicesToldPerPerson - 1}
      )`;
    await written(this.dialect.write(insertion, trimming));
  }

  async has(subscriber: Subscriber, endpoint: string): Promise<boolean> {
    return (await this.rowsOf(subscriber)).some((row) => row.endpoint === endpoint);
  }

  async remove(endpoint: string, table?: string): Promise<void> {
    const atTable = table === undefined ? sql`` : sql`and table_id = ${table}`;
    await written(
      this.dialect.write(sql`delete from push_subscriptions where endpoint = ${endpoint} ${atTable}`),
    );
  }

  async move(from: string, to: string): Promise<void> {
    const copying = sql`
      insert into push_subscriptions (table_id, token_hash, endpoint, told_turn, added_at, body)
      select ${to}, token_hash, endpoint, ${sql.lit(NO_TURN)}, added_at, body
      from push_subscriptions where table_id = ${from}
      on conflict do nothing`;
    await written(this.dialect.write(copying, sql`delete from push_subscriptions where table_id = ${from}`));
  }

  async claim(subscriber: Subscriber, turn: number): Promise<Subscription[]> {
    // Most people have no subscription, and their turns should cost no write.
    if ((await this.rowsOf(subscriber)).every(({ told_turn }) => told_turn >= turn)) return [];
    const marking = sql`
      update push_subscriptions set told_turn = ${turn}
      where table_id = ${subscriber.table} and token_hash = ${subscriber.tokenHash} and told_turn < ${turn}
      returning endpoint, body`;
    return (await written(this.dialect.write(marking))).rows.map(subscriptionFrom);
  }

  async keys(): Promise<PushKeys | null> {
    const query = this.database.selectFrom("server_keys").select("body").where("name", "=", VAPID);
    const row = await read(query.executeTakeFirst());
    if (!row) return null;
    const { publicKey, privateKey } = parseBody(storedKeys, row.body, "VAPID keys");
    return { publicKey, privateKey };
  }

  /** Answers the keys that are in force, which are another server's if it was first. */
  async keepKeys(keys: PushKeys): Promise<PushKeys> {
    const body = JSON.stringify({ format: FORMAT, ...keys });
    const insertion = sql`insert into server_keys (name, body) values (${VAPID}, ${body}) on conflict do nothing`;
    await written(this.dialect.write(insertion));
    return (await this.keys()) ?? keys;
  }

  private rowsOf({ table, tokenHash }: Subscriber): Promise<{ endpoint: string; told_turn: number }[]> {
    const query = this.database.selectFrom("push_subscriptions").select(["endpoint", "told_turn"]);
    return read(query.where("table_id", "=", table).where("token_hash", "=", tokenHash).execute());
  }
}
