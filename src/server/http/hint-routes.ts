import type { Seat } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { LIMITS } from "../../protocol/limits.ts";
import * as responses from "../../protocol/responses.ts";
import type { Table } from "../../table/table.ts";
import { roleOf, seatOf } from "../../table/tokens.ts";
import type { BotPool } from "../threads/bot-pool.ts";
import { clientOf } from "../limits/connection-limits.ts";
import { type App, type Context, perMinute, tokenHashOf } from "../context.ts";
import { FAILURES, tableParams } from "./table-routes.ts";

/** The bot is told what a bot in that seat would be, so a hint gives away nothing. */
async function hintFor(
  table: Table,
  seat: Seat | null,
  bots: BotPool,
  client: string,
): Promise<responses.Hint> {
  if (seat === null) throw new Refusal("Only a player can ask for a hint.", "forbidden");
  if (!table.room.hints) throw new Refusal("Hints are turned off at this table.", "forbidden");
  const play = table.runningPlay();
  const prompt = play?.referee.prompt(play.position, seat);
  if (!play || !table.loaded || !prompt) throw new Refusal("You have no move to make now.", "conflict");
  const advice = await bots.advise(table.loaded, prompt, client);
  if (advice === null) throw new Refusal("There is nothing that you need to do now.", "conflict");
  const { action, why } = advice;
  return { label: play.referee.rules.label(play.position.state, seat, action), action: { ...action }, why };
}

export function hintRoutes(app: App, { tables, bots, settings }: Context): void {
  app.get(
    "/api/tables/:id/hint",
    {
      config: perMinute(LIMITS.hintsPerMinute, "hints"),
      schema: {
        summary: "What the hard bot would do in the seat of the bearer of a token, and why",
        params: tableParams,
        response: { 200: responses.hint, ...FAILURES },
      },
    },
    async (request) => {
      const table = await tables.open(request.params.id);
      return hintFor(
        table,
        seatOf(roleOf(table.room, tokenHashOf(request))),
        bots,
        clientOf(request.raw, settings),
      );
    },
  );
}
