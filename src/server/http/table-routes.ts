import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { Refusal } from "../../engine/refusal.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { command, newTable } from "../../protocol/requests.ts";
import * as responses from "../../protocol/responses.ts";
import { WATCH } from "../../protocol/roles.ts";
import { statusOf } from "../../table/frames.ts";
import type { Table } from "../../table/table.ts";
import { roleOf, sharedToken } from "../../table/tokens.ts";
import { tableLink } from "./addresses.ts";
import {
  type App,
  type Context,
  perMinute,
  perMinuteFromOutside,
  sharedPerMinute,
  tokenHashOf,
} from "../context.ts";

export const tableParams = z.object({ id: z.string() });
export const FAILURES = { "4xx": responses.failure };

function summaryOf({ header, ledger, room, play }: Table): responses.TableSummary {
  return {
    id: header.id,
    game: header.game,
    status: statusOf(play),
    seq: ledger.seq,
    seats: room.seats.map(({ name, bot }) => ({ name, bot })),
    outcome: play?.referee.rules.outcome(play.position.state) ?? null,
    waitingOn: play?.referee.waitingOn(play.position) ?? [],
    halt: room.halt?.kind ?? null,
  };
}

async function sharingOf(
  { addresses }: Context,
  table: Table,
  request: FastifyRequest,
): Promise<responses.Sharing> {
  const { header, room, play } = table;
  const { kind } = roleOf(room, tokenHashOf(request));
  const { address, reach } = await addresses.base(request);
  const link = (token: string): string => tableLink(address, header.id, token);
  const mayInvite = kind !== "spectator" && play === null;
  return {
    address,
    reach,
    canOpenLan: reach === "this-machine" && addresses.mayOpenLan(request),
    watch: link(WATCH),
    screen: kind === "spectator" ? null : link(sharedToken(room, "screen")),
    invite: mayInvite ? link(sharedToken(room, "invite")) : null,
    joinCode: mayInvite ? header.joinCode : null,
  };
}

export function tableRoutes(app: App, context: Context): void {
  const { tables, settings, addresses } = context;
  const countNewTable = sharedPerMinute(app, settings.tablesPerMinute, "new tables");

  app.post(
    "/api/tables",
    {
      onRequest: countNewTable,
      schema: {
        summary: "Lay a table",
        body: newTable,
        response: { 201: responses.createdTable, ...FAILURES },
      },
    },
    async (request, reply) => {
      if (request.body.seed !== undefined && !settings.allowSeed) {
        throw new Refusal("A seed is only taken by a server started with --allow-seed.");
      }
      const { address } = await addresses.base(request);
      const { table, hostToken, seatTokens } = await tables.create(request.body);
      const link = (token: string): string => tableLink(address, table.header.id, token);
      return reply.code(201).send({
        id: table.header.id,
        seats: seatTokens.map((token) => (token === null ? null : { token, link: link(token) })),
        links: {
          host: link(hostToken),
          invite: link(sharedToken(table.room, "invite")),
          screen: link(sharedToken(table.room, "screen")),
          watch: link(WATCH),
        },
      });
    },
  );

  app.get(
    "/api/tables/:id",
    {
      schema: {
        summary: "How a table stands",
        params: tableParams,
        response: { 200: responses.tableSummary, ...FAILURES },
      },
    },
    async ({ params }) => summaryOf(await tables.open(params.id)),
  );

  app.get(
    "/api/tables/:id/sharing",
    {
      schema: {
        summary: "The links that the bearer of a token may hand out",
        params: tableParams,
        response: { 200: responses.sharing, ...FAILURES },
      },
    },
    async (request) => sharingOf(context, await tables.open(request.params.id), request),
  );

  app.post(
    "/api/tables/:id/commands",
    {
      config: perMinuteFromOutside(LIMITS.commandsPerMinute, "commands"),
      schema: {
        summary: "Anything at a table but a move, as the bearer of a token",
        params: tableParams,
        body: command,
        response: { 200: responses.commandResult, ...FAILURES },
      },
    },
    async (request, reply) => {
      const { body, params } = request;
      if (body.type === "rematch" || body.type === "next-game") await countNewTable(request, reply);
      return tables.command(await tables.open(params.id), tokenHashOf(request), body);
    },
  );

  app.post(
    "/api/join",
    {
      config: perMinute(LIMITS.joinTriesPerMinute, "join codes"),
      schema: {
        summary: "Trade a join code for an invite token",
        body: z.object({ code: z.string().regex(/^[\w\s-]{1,20}$/, "A join code is six letters.") }),
        response: { 200: responses.invitation, ...FAILURES },
      },
    },
    async ({ body }) => {
      const { header, room } = await tables.findByCode(body.code);
      return { id: header.id, token: sharedToken(room, "invite") };
    },
  );
}
