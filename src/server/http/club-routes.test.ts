import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder, serve } from "../server.testkit.ts";

const bearer = (token) => ({ authorization: `Bearer ${token}` });

async function clubWithGame(server) {
  const { status, body: club } = await server.request("api/clubs", { name: "Friday" });
  expect(status).toBe(201);
  const table = await server.createTable({ club: club.token });
  await server.request(`api/tables/${table.id}/commands`, { type: "resign" }, bearer(table.seats[1].token));
  return { club, table };
}

const SUMMARY = {
  name: "Friday",
  members: [
    { name: "Ann", played: 1, wins: 1 },
    { name: "Ben", played: 1, wins: 0 },
  ],
};

test("a script makes a club, plays for it and reads its members", async () => {
  const server = await serve();
  const { club } = await clubWithGame(server);
  const { id, token } = club;
  expect(club).toEqual({ id, token, link: `${server.address}club/${id}#${token}` });
  expect(await server.request(`api/clubs/${id}`, undefined, bearer(token))).toEqual({
    status: 200,
    body: SUMMARY,
  });
  const missing = await server.request(`api/clubs/${"0".repeat(32)}`, undefined, bearer(token));
  expect(missing.status).toBe(404);
  expect(await server.request(`api/clubs/${id}`)).toEqual(missing);
  expect(await server.request(`api/clubs/${id}`, undefined, bearer("c-wrong"))).toEqual(missing);
  expect(await server.request("api/clubs/%00", undefined, bearer(token))).toEqual(missing);
});

test("results and replays outlast --keep-days, and no token is stored", async () => {
  const data = scratchFolder();
  const first = await serve({ data });
  const { club, table } = await clubWithGame(first);
  const unfinished = await first.createTable({ club: club.token });
  const { body: key } = await first.request(
    `api/tables/${table.id}/club`,
    { type: "enrol" },
    bearer(table.seats[0].token),
  );
  await first.close();
  const stored = readdirSync(data)
    .map((file) => readFileSync(join(data, file), "latin1"))
    .join("");
  expect(["Friday", club.token, key.token].map((text) => stored.includes(text))).toEqual([
    true,
    false,
    false,
  ]);

  vi.setSystemTime(Date.now() + 3 * 24 * 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  const server = await serve({ data, keepDays: 1 });
  await expect.poll(async () => (await server.request(`api/tables/${unfinished.id}`)).status).toBe(404);
  expect((await server.request(`api/clubs/${club.id}`, undefined, bearer(club.token))).body).toEqual(SUMMARY);
  expect((await server.request(`api/tables/${table.id}/replay`)).status).toBe(200);
});

test("a club's name is checked", async () => {
  const server = await serve();
  for (const [club, cause] of [
    [{}, "A name must be text."],
    [{ name: " " }, "A name cannot be blank."],
    [{ name: "\u200b" }, "can be seen"],
    [{ name: "x".repeat(41) }, "at most 40 characters"],
  ]) {
    const { status, body } = await server.request("api/clubs", club);
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test("new clubs are limited as new tables are", async () => {
  const server = await serve({ tablesPerMinute: 1 });
  await server.request("api/clubs", { name: "One" });
  const { status, body } = await server.request("api/clubs", { name: "Two" });
  expect([status, body.message]).toEqual([429, expect.stringContaining("new clubs a minute")]);
});
