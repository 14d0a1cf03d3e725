import type { ZodType } from "zod";
import * as clubs from "../../protocol/clubs.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { failure } from "../../protocol/responses.ts";
import { runTableClubCommand, tableClub } from "../../service/clubs/at-table.ts";
import {
  clubFile,
  clubHistory,
  clubNow,
  clubSummary,
  createClub,
  runClubCommand,
} from "../../service/clubs/clubs.ts";
import type { App, Context } from "../context.ts";
import { perMinute, perMinuteFromOutside } from "../limits/per-minute.ts";
import { idParams, tokenOf } from "./requests.ts";

const READS = perMinuteFromOutside(LIMITS.clubReadsPerMinute, "requests to read a club");
const COMMANDS = perMinuteFromOutside(LIMITS.commandsPerMinute, "commands");

function answering<Answer extends ZodType>(
  summary: string,
  answer: Answer,
): { summary: string; params: typeof idParams; response: { 200: Answer; "4xx": typeof failure } } {
  return { summary, params: idParams, response: { 200: answer, "4xx": failure } };
}

export function clubRoutes(app: App, { service, settings, addresses }: Context): void {
  app.post(
    "/api/clubs",
    {
      config: perMinute(settings.tablesPerMinute, "new clubs"),
      schema: {
        summary: "Create a club",
        body: clubs.newClub,
        response: { 201: clubs.createdClub, "4xx": failure },
      },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(await createClub(service, request.body.name, await addresses.publicAddress(request))),
  );

  app.get(
    "/api/clubs/:id",
    { config: READS, schema: answering("A club's members, with their games and wins", clubs.clubSummary) },
    (request) => clubSummary(service, request.params.id, tokenOf(request)),
  );

  app.get(
    "/api/clubs/:id/history",
    { config: READS, schema: answering("All that a club's page shows", clubs.clubHistory) },
    async (request) =>
      clubHistory(service, request.params.id, tokenOf(request), await addresses.publicAddress(request)),
  );

  app.get(
    "/api/clubs/:id/now",
    { config: READS, schema: answering("The table that a club is at, if any", clubs.clubNow) },
    (request) => clubNow(service, request.params.id, tokenOf(request)),
  );

  app.get(
    "/api/clubs/:id/export",
    {
      config: perMinute(LIMITS.recordsPerMinute, "exports"),
      schema: answering("A club with every result, for its host", clubs.clubFile),
    },
    (request) => clubFile(service, request.params.id, tokenOf(request)),
  );

  app.post(
    "/api/clubs/:id/commands",
    {
      config: COMMANDS,
      schema: {
        ...answering("Change a club, as its host", clubs.clubCommandResult),
        body: clubs.clubCommand,
      },
    },
    async (request) => {
      const where = await addresses.publicAddress(request);
      return runClubCommand(service, request.params.id, tokenOf(request), request.body, where);
    },
  );

  app.get(
    "/api/tables/:id/club",
    { config: READS, schema: answering("What a table's screens know of its club", clubs.tableClub) },
    (request) => tableClub(service, request.params.id, tokenOf(request)),
  );

  app.post(
    "/api/tables/:id/club",
    {
      config: COMMANDS,
      schema: {
        ...answering("Count a night for a club, or act at it as a member", clubs.clubCommandResult),
        body: clubs.tableClubCommand,
      },
    },
    (request) => runTableClubCommand(service, request.params.id, tokenOf(request), request.body),
  );
}
