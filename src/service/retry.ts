import { IntegerStreamChance, KeyStream, makeKey } from "../engine/chance.ts";
import type { Seat } from "../engine/game.ts";
import { stepsWithStates } from "../engine/history.ts";
import type { StepResult } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import { positionAfter, type Step } from "../engine/step.ts";
import type { Retry } from "../protocol/requests.ts";
import type { RetryTable } from "../protocol/responses.ts";
import { reviewedGame } from "../review/reviewed-game.ts";
import * as text from "../review/text.ts";
import { DEFAULT_BOT, seatSummaries } from "../table/config.ts";
import { newConfig } from "../table/lobby.ts";
import type { TableMatch } from "../table/table-state.ts";
import { hashOf, newTableId, newToken } from "../table/tokens.ts";
import { allRows } from "./all-rows.ts";
import { finishedMatch } from "./reviews.ts";
import type { Service } from "./service.ts";

/** A seat that was about to move, and the state and the play time from which it did. */
interface StartingPoint {
  seat: Seat;
  state: object;
  at: number;
}

async function pointBefore(
  service: Service,
  id: string,
  match: TableMatch,
  seq: number,
): Promise<StartingPoint> {
  const stored = (await allRows(service, id)).flatMap(({ play }) => play ?? []);
  const input = stored[seq]?.input;
  let last: { state: object; step: Step } | undefined;
  if (input?.kind === "action") for (last of stepsWithStates(match.loaded.game, stored.slice(0, seq)));
  if (input?.kind !== "action" || !last) throw new Refusal(text.noMoveAt(seq));
  return { seat: input.seat, state: last.state, at: last.step.at };
}

/** The position as the seat saw it. All that was hidden from it is dealt again, so the old game tells nothing. */
function redealt({ loaded }: TableMatch, { seat, state, at }: StartingPoint): StepResult {
  const { rules, guide } = reviewedGame(loaded);
  const stream = new KeyStream(makeKey(), 0);
  let draws = 0;
  const chance = new IntegerStreamChance(() => stream.word(draws++));
  const fresh = guide.stateToRetry?.(state, chance) ?? rules.sampleState(rules.view(state, seat), chance);
  const step: Step = { input: { kind: "setup" }, at, draws: 0, events: [], undoable: false };
  return { step, position: positionAfter(null, step, fresh) };
}

/** A new table, with dice of its own, that plays on from just before a move of a finished game. Bots take the other seats. */
export async function retryFrom(service: Service, id: string, { seq, name }: Retry): Promise<RetryTable> {
  const match = await finishedMatch(service, id);
  const point = await pointBefore(service, id, match, seq);
  const { header } = (await service.tables.open(id)).state();
  const { options, tempo, hints } = match.config;
  const seats = seatSummaries(match.config).map((occupant, seat) => {
    if (seat === point.seat) return { name: name ?? occupant.name ?? "" };
    return occupant.bot ? { bot: occupant.bot, name: occupant.name ?? undefined } : { bot: DEFAULT_BOT };
  });
  const [hostToken, token] = [newToken("host"), newToken("seat")];
  const config = newConfig(
    match.loaded.game,
    { game: header.game, seats, options, tempo, hints, turnSeconds: null, lobby: false },
    hashOf(hostToken),
    seats.map((_, seat) => (seat === point.seat ? hashOf(token) : null)),
  );
  const table = await service.tables.create(
    { id: newTableId(), game: header.game, editionId: header.editionId, key: makeKey() },
    { ...config, origin: "position" },
    redealt(match, point),
  );
  return { id: table.id, seat: point.seat, token, hostToken };
}
