import { Refusal } from "../engine/refusal.ts";
import type { NoticeStatus, PushAddress, PushKey } from "../protocol/turn-notices.ts";
import { seatOfPerson } from "../table/config.ts";
import type { Table } from "../table/table.ts";
import { hashOfToken, requirePerson, roleOf } from "../table/tokens.ts";
import { NO_TURN, type Push } from "../table/turn-notices/subscriptions.ts";
import * as text from "../table/turn-notices/text.ts";
import { awaitedPeople, turnNumber } from "../table/turn-notices/turns.ts";
import { storedNextTable } from "./next-table.ts";
import type { Service } from "./service.ts";

function requirePush({ push }: Service): Push {
  if (push) return push;
  throw new Refusal(text.sendsNone, "forbidden");
}

/** The table that the night has reached, which is where its subscriptions are. */
async function latestTable(service: Service, id: string): Promise<Table> {
  const table = await service.tables.open(id);
  const next = await storedNextTable(service, table);
  return next === null ? table : latestTable(service, next);
}

export async function publicPushKey({ push }: Service): Promise<PushKey> {
  return { key: push ? await push.publicKey() : null };
}

/** Someone who asks during their own turn knows of that one, so their first notice is for the next. */
export async function startNotices(
  service: Service,
  id: string,
  token: string | undefined,
  address: PushAddress,
  site: string,
): Promise<NoticeStatus> {
  const push = requirePush(service);
  const table = await latestTable(service, id);
  const person = requirePerson(roleOf(table.log.config, hashOfToken(token)));
  push.requireUsable(address);
  const seat = seatOfPerson(table.log.config, person.id);
  const isTheirTurn = seat !== null && awaitedPeople(table.match).includes(seat);
  await push.subscriptions.add(
    { table: table.id, tokenHash: person.tokenHash },
    { address, madeAt: id, site },
    isTheirTurn ? turnNumber(table.log, seat) : NO_TURN,
  );
  return { isOn: true };
}

export async function noticeStatusOf(
  service: Service,
  id: string,
  token: string | undefined,
  endpoint: string,
): Promise<NoticeStatus> {
  const { subscriptions } = requirePush(service);
  const table = await latestTable(service, id);
  const { tokenHash } = requirePerson(roleOf(table.log.config, hashOfToken(token)));
  return { isOn: await subscriptions.has({ table: table.id, tokenHash }, endpoint) };
}

/** It takes no token, since a notice holds none. Knowing the endpoint shows that the request is that device's. */
export async function stopNotices(service: Service, id: string, endpoint: string): Promise<NoticeStatus> {
  const { subscriptions } = requirePush(service);
  await subscriptions.remove(endpoint, (await latestTable(service, id)).id);
  return { isOn: false };
}
