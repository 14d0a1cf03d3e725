import { proxy } from "comlink";
import { Refusal } from "../engine/refusal.ts";
import { findGame, GAMES } from "../games/index.ts";
import type { Reviewer } from "../service/reviewer.ts";
import { needsSearch, type Search, searchRequest } from "../service/search.ts";
import type { ServiceEnvironment } from "../service/service.ts";
import type { Scheduler } from "../table/environment.ts";
import { BroadcastRelay } from "./broadcast-relay.ts";
import type { LocalStore } from "./local-store.ts";
import { bundledEdition } from "../editions/bundled-editions.ts";

const timers: Scheduler = {
  now: () => performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, Math.max(0, Math.ceil(milliseconds)));
    return () => clearTimeout(timer);
  },
};

/** With no cause, a refusal is only a table that has closed. */
export function report(fault: unknown): void {
  if (!(fault instanceof Refusal) || fault.cause) console.error(fault);
}

/** What a tab's worker gives the service to work with. `search` and `review` run on other threads. */
export function localEnvironment(store: LocalStore, search: Search, review: Reviewer): ServiceEnvironment {
  return {
    store,
    games: GAMES,
    findGame,
    builtInFiles: bundledEdition,
    // Whoever can reach this worker can read its store, so a seed gives nothing away.
    allowSeed: true,
    scheduler: timers,
    wallTime: () => Date.now(),
    relay: new BroadcastRelay(),
    waitForCostlyAction: () => Promise.resolve(),
    hint: async (loaded, prompt) => (await search(searchRequest("hint", loaded, prompt))).hint ?? null,
    review: (record, onProgress) => review(record, proxy(onProgress)),
    async askBot(loaded, level, prompt) {
      const { game, rules, options } = loaded;
      if (!needsSearch(level, prompt)) return game.bot(level, rules, options).choose(prompt);
      return (await search(searchRequest("move", loaded, prompt))).move ?? null;
    },
    report,
  };
}
