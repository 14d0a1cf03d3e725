import { onTestFinished } from "vitest";
import { Refusal } from "../engine/refusal.ts";
import { findGame, GAMES } from "../games/index.ts";
import { parseRequest } from "../protocol/parse-request.ts";
import * as requests from "../protocol/requests.ts";
import { ApiError } from "../protocol/transport.ts";
import { editionTools } from "../server/edition-tools.ts";
import { realTime } from "../server/real-time.ts";
import { LOCAL_ADDRESS, openTestStore } from "../table/table.testkit.ts";
import { eventTraits, listGames } from "./catalogue.ts";
import { runCommand } from "./commands.ts";
import { admit } from "./connection.ts";
import { builtInEdition, previewEdition, uploadEdition } from "./editions.ts";
import { hintFor } from "./hints.ts";
import { recordReplay, tableReplay } from "./records.ts";
import { startService } from "./service.ts";
import { createTable, joinByCode, sharingLinks, tableSummary } from "./tables.ts";
import { wholeLog } from "./whole-log.ts";

const CLIENT = "direct";

async function uploadOf(form) {
  const encoded = new Response(form);
  const contentType = encoded.headers.get("content-type");
  return { contentType, bytes: new Uint8Array(await encoded.arrayBuffer()) };
}

function connect(service, auth, listener) {
  const joining = admit(service, auth, CLIENT).then(
    (joinTable) => {
      listener.connected();
      return joinTable(listener);
    },
    ({ message }) => void listener.dismissed({ message }),
  );
  return {
    act: async (move, onAnswer) =>
      (await joining).act(move).then(
        (seq) => onAnswer({ ok: true, seq }),
        ({ message }) => onAnswer({ ok: false, message }),
      ),
    sync: async (seq, onAnswer) => (await joining).sync(seq).then(onAnswer),
    close: async () => (await joining)?.leave(),
  };
}

function refusingAsTransport(call) {
  return async (...given) => {
    try {
      return await call(...given);
    } catch (fault) {
      throw fault instanceof Refusal
        ? new ApiError(fault.message, fault.kind === "missing", fault.problems)
        : fault;
    }
  };
}

/** A `Transport` that calls a new service in this thread, with no network in between. */
export async function directTransport() {
  const service = startService({
    store: await openTestStore(),
    scheduler: realTime,
    games: GAMES,
    findGame,
    editions: editionTools,
    allowSeed: true,
    askBot: async ({ game, rules, options }, level, prompt) => game.bot(level, rules, options).choose(prompt),
    hint: async ({ game, rules, options }, prompt) => game.hint(prompt, rules, options),
    waitForCostlyAction: async () => undefined,
    report(fault) {
      throw fault;
    },
  });
  onTestFinished(() => service.tables.close());
  const calls = {
    games: () => listGames(service),
    builtInEdition: (game) => builtInEdition(service, game),
    eventTraits: (game) => eventTraits(service, game),
    previewEdition: (game) => previewEdition(service, game),
    uploadEdition: async (game, form) => uploadEdition(service, await uploadOf(form), game),
    createTable: (request) => createTable(service, parseRequest(requests.newTable, request), LOCAL_ADDRESS),
    table: (id) => tableSummary(service, id),
    sharing: (id, token) => sharingLinks(service, id, token, LOCAL_ADDRESS),
    command: (id, token, command) => runCommand(service, id, token, parseRequest(requests.command, command)),
    hint: (id, token) => hintFor(service, id, token, CLIENT),
    join: (code) => joinByCode(service, parseRequest(requests.join, { code }).code),
    wholeLog: (id, token) => wholeLog(service, id, token),
    tableReplay: (id, viewer, token) => tableReplay(service, id, viewer, token),
    recordReplay: async (file, viewer) =>
      recordReplay(service, new Uint8Array(await file.arrayBuffer()), viewer),
  };
  return {
    ...Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, refusingAsTransport(call)])),
    connect: (auth, listener) => connect(service, auth, listener),
  };
}
