import { expect, test } from "vitest";
import { tally } from "../engine/tally.testkit.ts";
import { testServer } from "./table.testkit.ts";

const [ANN, BEN, BOT] = [{ name: "Ann" }, { name: "Ben" }, { bot: "medium" }];

async function tableOf(seats, request = {}, game = tally) {
  const server = await testServer({ game });
  return { ...server, ...(await server.createTable({ seats, tempo: "brisk", ...request })) };
}

test("only its own seat is told of a forced action, and not straight after an undo", async () => {
  const load = async (...given) => ({
    ...(await tally.load(...given)),
    legalActions: () => [{ type: "add" }],
  });
  const { players, host } = await tableOf([ANN, BEN], {}, { ...tally, load });
  const [ann, ben] = players;
  const forced = { action: { type: "add" }, isSecret: true };
  expect([ann, ben, host].map(({ frame }) => frame.forced)).toEqual([forced, undefined, undefined]);
  await ann.act("add");
  await ann.command("undo");
  await host.command("configure", { tempo: "leisurely" });
  expect(ann.frame.forced).toBeUndefined();
  await ann.act("add");
  expect(ann.frame.forced).toEqual(forced);
});

test.each([
  ["alone", [ANN, BOT], "brisk", [1000, 450]],
  ["alone at leisure", [ANN, BOT], "leisurely", [1600, 1600]],
  ["in company", [ANN, BOT, BEN, BOT], "brisk", [1000, 1000]],
])("%s, a person's step and a bot's are shown for their times", async (_, seats, tempo, times) => {
  const { players, time } = await tableOf(seats, { tempo });
  await players[0].act("pass");
  await time.pass(5000);
  expect(players[0].events.map(({ showFor }) => showFor)).toEqual(times);
});

test("a skip has the bots play at once until a person's turn, and is no step", async () => {
  const { players, time } = await tableOf([ANN, BOT, BOT, BOT]);
  const [ann] = players;
  await ann.act("pass");
  await ann.command("skip");
  await time.pass(0);
  expect(ann.frame).toMatchObject({ seq: 4, waitingOn: [0] });
  await ann.act("pass");
  await time.pass(1000);
  expect(ann.frame.waitingOn).toEqual([1]);
});

test("a skip takes every person at the table", async () => {
  const { players, host, time } = await tableOf([ANN, BOT, BEN, BOT]);
  const [ann, , ben] = players;
  await ann.act("pass");
  await expect(host.command("skip")).rejects.toThrow("player");
  await ann.command("skip");
  await time.pass(0);
  expect(ann.frame.waitingOn).toEqual([1]);
  await ben.command("skip");
  await time.pass(0);
  expect(ann.frame.waitingOn).toEqual([2]);
});

test("against a wall clock nothing is skipped, and at leisure a bot waits for screens", async () => {
  const { players, time } = await tableOf([ANN, BOT], { options: { race: true }, tempo: "leisurely" });
  const [ann] = players;
  await time.pass(3000);
  await ann.act("pass");
  await expect(ann.command("skip")).rejects.toThrow("while the clock runs");
  await time.pass(1599);
  expect(ann.frame.waitingOn).toEqual([1]);
  await time.pass(1);
  expect(ann.frame.waitingOn).toEqual([0]);
});

test("a change of tempo to instant ends the wait for screens", async () => {
  const { players, host, time } = await tableOf([ANN, BOT]);
  await players[0].act("pass");
  await host.command("configure", { tempo: "instant" });
  await time.pass(0);
  expect(host.frame.waitingOn).toEqual([0]);
});
