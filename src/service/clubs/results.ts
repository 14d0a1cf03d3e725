// A result is derived from its table's log. It is stored as the game ends, and if that was missed, when it is next needed.
import { LRUCache } from "lru-cache";
import { CLUB_FORMAT, type Club, type Result, type ResultSeat } from "../../clubs/club.ts";
import { resultsOf } from "../../clubs/history.ts";
import { memberIdOf, withPortraits } from "../../clubs/members.ts";
import { houseRulesOn } from "../../engine/options.ts";
import { Refusal } from "../../engine/refusal.ts";
import { type Mark, MARKS } from "../../protocol/clubs.ts";
import { hasStandIn, nameAt, personWithId, type TableConfig, whyNoClubCounts } from "../../table/config.ts";
import { statusOf, type TableState } from "../../table/table-state.ts";
import type { Table } from "../../table/table.ts";
import { allRows } from "../all-rows.ts";
import { changeClub, type ClubService, findClub } from "./access.ts";
import { attendeeOf, hasResult, seatedPeople, tieSeatedPeople } from "./people.ts";

/** The last step's stamp at each table that was found unfinished, so that it is opened again only after a step. */
const unfinishedAt = new LRUCache<string, number>({ max: 10_000 });

async function marksOf(service: ClubService, { header, game, config }: TableState): Promise<Mark[]> {
  const rows = await allRows(service, header.id);
  const start = rows.findIndex(({ play }) => play);
  const hadStandIn = rows.slice(start).some(({ room }) => room?.seats.some(hasStandIn));
  const applies: Record<Mark, boolean> = {
    bots: hadStandIn || config.seats.some(({ kind }) => kind === "bot"),
    "house-rules": houseRulesOn(game.options, config.options).length > 0,
    hints: await service.store.clubs.wasHinted(header.id),
    seed: config.origin === "seed",
  };
  return MARKS.filter((mark) => applies[mark]);
}

function resultSeats(club: Club, config: TableConfig): ResultSeat[] {
  return config.seats.map((occupant, seat): ResultSeat => {
    const name = nameAt(config, seat);
    if (occupant.kind === "bot") return { kind: "bot", name, level: occupant.level };
    const person = occupant.kind === "person" ? personWithId(config, occupant.person) : undefined;
    const member = person && memberIdOf(club, attendeeOf(config, person));
    return member === undefined ? { kind: "guest", name } : { kind: "member", member };
  });
}

/** Does nothing unless the table has a club and its game is over. It may be called any number of times. */
export async function keepResult(service: ClubService, table: Table): Promise<void> {
  const { header, game, edition, match } = table.state();
  const outcome = match?.referee.rules.outcome(match.position.state);
  const id = match && whyNoClubCounts(match.config) === null ? match.config.club : undefined;
  if (!match || !outcome || id === undefined) return;
  const finishedAt = service.wallTime();
  // Looking at an old game again must not bring back an old portrait.
  if (await hasResult(service, id, header.id)) return;
  await tieSeatedPeople(service, table);
  const found = await findClub(service, id);
  if (found === null) return;
  const { config } = table.log;
  const attendees = seatedPeople(config).map((person) => attendeeOf(config, person));
  const club = await changeClub(service, found, (seen) => withPortraits(seen, attendees));
  const isBuiltIn = header.editionId === (await service.loader.builtInEditionId(game));
  const result: Result = {
    format: CLUB_FORMAT,
    table: header.id,
    game: game.id,
    box: isBuiltIn ? null : { edition: header.editionId, name: edition.name },
    finishedAt,
    playTime: match.position.at,
    seats: resultSeats(club, config),
    winners: outcome.winners,
    marks: await marksOf(service, table.state()),
  };
  await service.store.clubs.keepGame(club.id, { table: header.id, addedAt: finishedAt, result });
}

/** From now on the club looks for this table's result, whatever becomes of this server. */
export async function expectResult(
  { store, wallTime }: ClubService,
  table: string,
  { club }: TableConfig,
): Promise<void> {
  if (club !== undefined) await store.clubs.keepGame(club, { table, addedAt: wallTime(), result: null });
}

/** Ties a club's players to its members as soon as their game starts, and keeps its result as soon as it has one. */
export function watchForClub(service: ClubService, table: Table): void {
  let doneFor: string | undefined;
  function check(): void {
    const { club } = table.log.config;
    if (club === undefined || table.closedBecause) return;
    const status = statusOf(table.match);
    const stage = `${club} ${status}`;
    if (status === "waiting" || stage === doneFor) return;
    doneFor = stage;
    const work = status === "over" ? keepResult(service, table) : tieSeatedPeople(service, table);
    work.catch((fault: unknown) => {
      // A table that was closed meanwhile is caught up with when it is next opened.
      if (fault !== table.closedBecause) service.report(fault, table.id);
    });
  }
  table.observe(check);
  check();
}

/** A table that is gone or damaged is no reason to refuse its whole club. */
export async function openIfPossible({ tables }: ClubService, id: string): Promise<Table | null> {
  return tables.open(id).catch((fault: unknown) => {
    if (fault instanceof Refusal && fault.kind !== "unavailable") return null;
    throw fault;
  });
}

/** Keeps the result of a table that has none, or stops expecting one if it can have none. */
async function settle(service: ClubService, id: string): Promise<void> {
  const table = await openIfPossible(service, id);
  if (table === null) return;
  if (statusOf(table.match) === "over") await keepResult(service, table);
  else if (table.log.config.next !== null) await service.store.clubs.dropUnfinished(id);
  else unfinishedAt.set(id, table.log.stamp);
}

/** For a table that is about to be deleted: its club keeps its result if it has one, and otherwise lets it go. */
export async function releaseTable(service: ClubService, id: string): Promise<void> {
  const table = await openIfPossible(service, id);
  if (table && table.log.config.club === undefined) return;
  if (table) await keepResult(service, table);
  await service.store.clubs.dropUnfinished(id);
}

/** The club and its results in order, with every game that is over by now. */
export async function settledResults(
  service: ClubService,
  seen: Club,
): Promise<{ club: Club; results: Result[] }> {
  const { store } = service;
  const games = await store.clubs.games(seen.id);
  const unfinished = games.filter(({ result }) => result === null).sort((a, b) => a.addedAt - b.addedAt);
  const stamps = await Promise.all(unfinished.map(({ table }) => store.lastStamp(table)));
  const changed = unfinished.filter(({ table }, index) => stamps[index] !== unfinishedAt.get(table));
  for (const { table } of changed) await settle(service, table);
  const results = resultsOf(changed.length === 0 ? games : await store.clubs.games(seen.id));
  // A result is stored after the members that it names, so the club is read after its results.
  return { club: (await findClub(service, seen.id)) ?? seen, results };
}
