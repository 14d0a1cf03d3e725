import { clubCommand, type ClubRequests, newClub, tableClubCommand } from "../../protocol/clubs.ts";
import { parseRequest } from "../../protocol/parse-request.ts";
import type { PublicAddress } from "../tables.ts";
import type { ClubService } from "./access.ts";
import { runTableClubCommand, tableClub } from "./at-table.ts";
import { clubFile, clubHistory, clubNow, createClub, runClubCommand } from "./clubs.ts";

export function directClubRequests(service: ClubService, where: PublicAddress): ClubRequests {
  return {
    createClub: (name) => createClub(service, parseRequest(newClub, { name }).name, where),
    clubHistory: (id, token) => clubHistory(service, id, token, where),
    clubNow: (id, token) => clubNow(service, id, token),
    clubFile: (id, token) => clubFile(service, id, token),
    clubCommand: (id, token, command) =>
      runClubCommand(service, id, token, parseRequest(clubCommand, command), where),
    tableClub: (table, token) => tableClub(service, table, token),
    tableClubCommand: (table, token, command) =>
      runTableClubCommand(service, table, token, parseRequest(tableClubCommand, command)),
  };
}
