import { LIMITS } from "../../protocol/limits.ts";
import { command, join, newTable, retry } from "../../protocol/requests.ts";
import * as responses from "../../protocol/responses.ts";
import { runCommand } from "../../service/commands.ts";
import { hintFor } from "../../service/hints.ts";
import { retryFrom } from "../../service/retry.ts";
import { tableReview } from "../../service/reviews.ts";
import { createTable, joinByCode, sharingLinks, tableSummary } from "../../service/tables.ts";
import type { App, Context } from "../context.ts";
import { clientOf } from "../limits/client.ts";
import { perMinute, perMinuteFromOutside, sharedPerMinute } from "../limits/per-minute.ts";
import { idParams, tokenOf } from "./requests.ts";

const FAILURES = { "4xx": responses.failure };

export function tableRoutes(app: App, { service, settings, addresses }: Context): void {
  const countNewTable = sharedPerMinute(app, settings.tablesPerMinute, "new tables");

  app.post(
    "/api/tables",
    {
      onRequest: countNewTable,
      schema: {
        summary: "Create a table",
        body: newTable,
        response: { 201: responses.createdTable, ...FAILURES },
      },
    },
    async (request, reply) => {
      const table = await createTable(service, request.body, await addresses.publicAddress(request));
      return reply.code(201).send(table);
    },
  );

  app.get(
    "/api/tables/:id",
    {
      schema: {
        summary: "How a table stands",
        params: idParams,
        response: { 200: responses.tableSummary, ...FAILURES },
      },
    },
    ({ params }) => tableSummary(service, params.id),
  );

  app.get(
    "/api/tables/:id/sharing",
    {
      schema: {
        summary: "The links that the bearer of a token may hand out",
        params: idParams,
        response: { 200: responses.sharing, ...FAILURES },
      },
    },
    async (request) =>
      sharingLinks(service, request.params.id, tokenOf(request), await addresses.publicAddress(request)),
  );

  app.post(
    "/api/tables/:id/commands",
    {
      config: perMinuteFromOutside(LIMITS.commandsPerMinute, "commands"),
      schema: {
        summary: "Anything at a table but a move, as the bearer of a token",
        params: idParams,
        body: command,
        response: { 200: responses.commandResult, ...FAILURES },
      },
      async preHandler(request, reply) {
        const { type } = request.body;
        if (type === "rematch" || type === "next-game") await countNewTable(request, reply);
      },
    },
    (request) => runCommand(service, request.params.id, tokenOf(request), request.body),
  );

  app.get(
    "/api/tables/:id/hint",
    {
      config: perMinute(LIMITS.hintsPerMinute, "hints"),
      schema: {
        summary: "What the hard bot would do in the seat of the bearer of a token, and why",
        params: idParams,
        response: { 200: responses.hint, ...FAILURES },
      },
    },
    (request) => hintFor(service, request.params.id, tokenOf(request), clientOf(request.raw, addresses)),
  );

  app.get(
    "/api/tables/:id/review",
    {
      config: perMinuteFromOutside(LIMITS.reviewRequestsPerMinute, "requests for reviews"),
      schema: {
        summary: "A finished game's review, or how far it has got. Asking starts it",
        params: idParams,
      },
    },
    (request) => tableReview(service, request.params.id, clientOf(request.raw, addresses)),
  );

  app.post(
    "/api/tables/:id/retry",
    {
      onRequest: countNewTable,
      schema: {
        summary: "Create a table that plays on against bots from just before a move of a finished game",
        params: idParams,
        body: retry,
        response: { 201: responses.retryTable, ...FAILURES },
      },
    },
    async ({ params, body }, reply) => reply.code(201).send(await retryFrom(service, params.id, body)),
  );

  app.post(
    "/api/join",
    {
      config: perMinute(LIMITS.joinTriesPerMinute, "join codes"),
      schema: {
        summary: "Trade a join code for an invite token",
        body: join,
        response: { 200: responses.invitation, ...FAILURES },
      },
    },
    ({ body }) => joinByCode(service, body.code),
  );
}
