import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const GAMES = { avatar: {}, naboo: { turnLimit: 15 }, "death-star": { pace: "relaxed" } };

/** Checks a running server: its page loads, and bots finish each game, whose record it then replays. */
export async function playEveryGame(address) {
  const [, script] = /src="([^"]+)"/.exec(await (await fetch(address)).text());
  assert.equal((await fetch(new URL(script, address))).status, 200);
  for (const [game, options] of Object.entries(GAMES)) {
    const body = JSON.stringify({
      game,
      options,
      tempo: "instant",
      seats: [{ bot: "medium" }, { bot: "easy" }],
    });
    const headers = { "content-type": "application/json" };
    let table = await (await fetch(`${address}api/tables`, { method: "POST", headers, body })).json();
    for (let waited = 0; table.status !== "over"; waited++) {
      assert.ok(table.id && waited < 600, `${game} did not finish: ${JSON.stringify(table)}`);
      await sleep(200);
      table = await (await fetch(`${address}api/tables/${table.id}`)).json();
    }
    const record = await (await fetch(`${address}api/tables/${table.id}/record`)).text();
    assert.equal((await fetch(`${address}api/replays`, { method: "POST", body: record })).status, 200);
  }
}
