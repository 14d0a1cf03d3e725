import { onTestFinished } from "vitest";
import { Refusal } from "../engine/refusal.ts";
import { findGame, GAMES } from "../games/index.ts";
import { ApiError } from "../protocol/transport.ts";
import { builtInEdition } from "../editions/folder.ts";
import { realTime } from "../server/real-time.ts";
import { LOCAL_ADDRESS, openTestStore } from "../table/table.testkit.ts";
import { connectDirectly } from "./direct-connection.ts";
import { directRequests } from "./direct-requests.ts";
import { startService } from "./service.ts";

const CLIENT = "direct";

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
    builtInFiles: builtInEdition,
    allowSeed: true,
    askBot: async ({ game, rules, options }, level, prompt) => game.bot(level, rules, options).choose(prompt),
    hint: async ({ game, rules, options }, prompt) => game.hint(prompt, rules, options),
    waitForCostlyAction: async () => undefined,
    report(fault) {
      throw fault;
    },
  });
  onTestFinished(() => service.tables.close());
  const calls = directRequests(service, LOCAL_ADDRESS, CLIENT);
  return {
    ...Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, refusingAsTransport(call)])),
    connect: (auth, listener) => connectDirectly(service, auth, listener, CLIENT, ({ message }) => message),
  };
}
