import { Refusal } from "../engine/refusal.ts";
import { LIMITS, sizeInWords } from "../protocol/limits.ts";
import { parseRequest } from "../protocol/parse-request.ts";
import * as requests from "../protocol/requests.ts";
import type { Requests } from "../protocol/transport.ts";
import { pushAddress } from "../protocol/turn-notices.ts";
import { eventTraits, listGames } from "./catalogue.ts";
import { directClubRequests } from "./clubs/direct-requests.ts";
import { runCommand } from "./commands.ts";
import { builtInEdition, type EditionUpload, previewEdition, uploadEdition } from "./editions.ts";
import { hintFor } from "./hints.ts";
import { recordReplay, tableReplay } from "./records.ts";
import { retryFrom } from "./retry.ts";
import { tableReview } from "./reviews.ts";
import type { Service } from "./service.ts";
import { createTable, joinByCode, type PublicAddress, sharingLinks, tableSummary } from "./tables.ts";
import { noticeStatusOf, publicPushKey, startNotices, stopNotices } from "./turn-notices.ts";
import { wholeLog } from "./whole-log.ts";

async function bytesOf(file: Blob, limit: number): Promise<Uint8Array> {
  if (file.size <= limit) return new Uint8Array(await file.arrayBuffer());
  throw new Refusal(`That is too large: the limit here is ${sizeInWords(limit)}.`);
}

async function uploadOf(form: FormData): Promise<EditionUpload> {
  const encoded = new Response(form);
  const contentType = encoded.headers.get("content-type") ?? undefined;
  return { contentType, bytes: await bytesOf(await encoded.blob(), LIMITS.editionBytes) };
}

const needServer = (): Promise<never> =>
  Promise.reject(new Refusal("Only a server can let other devices join.", "forbidden"));

/** The page's requests as calls to a service in the same thread. They throw the service's own `Refusal`s. */
export function directRequests(service: Service, where: PublicAddress, client: string): Requests {
  return {
    ...directClubRequests(service, where),
    games: () => Promise.resolve(listGames(service)),
    builtInEdition: (game) => builtInEdition(service, game),
    eventTraits: (game) => Promise.resolve(eventTraits(service, game)),
    previewEdition: (game) => previewEdition(service, game),
    uploadEdition: async (game, form) => uploadEdition(service, await uploadOf(form), game),
    createTable: (request) => createTable(service, parseRequest(requests.newTable, request), where),
    table: (id) => tableSummary(service, id),
    sharing: (id, token) => sharingLinks(service, id, token, where),
    command: (id, token, command) => runCommand(service, id, token, parseRequest(requests.command, command)),
    hint: (id, token) => hintFor(service, id, token, client),
    join: (code) => joinByCode(service, parseRequest(requests.join, { code }).code),
    openLan: needServer,
    setTunnel: needServer,
    pushKey: () => publicPushKey(service),
    startNotices: (id, token, subscription) =>
      startNotices(service, id, token, parseRequest(pushAddress, subscription), where.address),
    noticeStatus: (id, token, endpoint) => noticeStatusOf(service, id, token, endpoint),
    stopNotices: (id, endpoint) => stopNotices(service, id, endpoint),
    wholeLog: (id, token) => wholeLog(service, id, token),
    tableReplay: (id, viewer, token) => tableReplay(service, id, viewer, token),
    review: (id) => tableReview(service, id, client),
    retry: (id, request) => retryFrom(service, id, parseRequest(requests.retry, request)),
    recordReplay: async (file, viewer) =>
      recordReplay(service, await bytesOf(file, LIMITS.recordBytes), viewer),
  };
}
