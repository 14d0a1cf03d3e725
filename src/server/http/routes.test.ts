import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { connect, serve } from "../server.testkit.ts";

const PEOPLE = [{ name: "Ann" }, { name: "Ben" }];

async function statusUnderHost({ address }, host) {
  const [response] = await once(get(new URL("healthz", address), { headers: { host } }), "response");
  return response.resume().statusCode;
}

test("a new table answers a link for each person, and waits for its open seat", async () => {
  const server = await serve();
  const seats = [{ name: "Ann" }, { bot: "random" }, {}];
  const { status, body } = await server.request("api/tables", { game: "avatar", seats });
  const { token } = body.seats[0];
  expect(status).toBe(201);
  expect(body.seats).toEqual([{ token, link: `${server.address}table/${body.id}#${token}` }, null, null]);
  expect(Object.keys(body.links)).toEqual(["host", "invite", "screen", "watch"]);
  expect((await server.request(`api/tables/${body.id}`)).body).toMatchObject({
    status: "waiting",
    seats: [{ name: "Ann", bot: null }, { bot: "random" }, { name: null, bot: null }],
    outcome: null,
  });
});

test.each([
  [{ game: "chess", seats: PEOPLE }, 400, 'There is no game "chess". Choose avatar'],
  [{ game: "avatar", seats: [{}] }, 400, "is for 2, 3 or 4 players, not 1"],
  [{ game: "avatar", seats: [{}, { bot: "genius" }] }, 400, "A bot can be random"],
  [{ game: "avatar", seats: [{}, { name: "x".repeat(41) }] }, 400, "at most 40 characters"],
  [{ game: "avatar", seats: [{}, { name: " " }] }, 400, "cannot be blank"],
  [{ game: "avatar", seats: PEOPLE, options: { speed: 1 } }, 400, 'no option "speed"'],
  [{ game: "avatar", seats: PEOPLE, seed: 1 }, 400, "--allow-seed"],
  [{ game: "avatar", seats: PEOPLE, edition: "abc" }, 404, "no edition of Avatar"],
  [{ game: "x".repeat(70_000) }, 413, "64 KB"],
  ['{"game":', 400, "JSON"],
])("a bad new table is refused with its cause (%#)", async (body, status, cause) => {
  const server = await serve({ allowSeed: false });
  expect(await server.request("api/tables", body)).toMatchObject({
    status,
    body: { message: expect.stringContaining(cause) },
  });
});

test.each(["api/tables/nope", `api/tables/${"0".repeat(32)}/record`, "api/nope"])(
  "%s is not found",
  async (path) => {
    const answer = await (await serve()).request(path);
    expect(answer).toEqual({ status: 404, body: { message: expect.stringContaining("There is no") } });
  },
);

test("new tables and join codes are limited by the minute", async () => {
  const server = await serve({ tablesPerMinute: 2 });
  const { id, seats } = await server.createTable();
  const send = (type) =>
    server.request(`api/tables/${id}/commands`, { type }, { authorization: seats[0].token });
  await send("resign");
  expect((await send("rematch")).status).toBe(200);
  expect((await server.createTable()).message).toContain("limit of 2 new tables a minute");
  expect((await send("rematch")).status).toBe(429);
  const statuses = [];
  for (let tries = 0; tries < 11; tries++)
    statuses.push((await server.request("api/join", { code: "B" })).status);
  expect(statuses.slice(9)).toEqual([404, 429]);
});

test("the record is kept until the end, holds no token, and replays from any seat", async () => {
  const server = await serve();
  const table = await server.createTable();
  const path = `api/tables/${table.id}`;
  const asAnn = { authorization: `Bearer ${table.seats[0].token}` };
  expect((await server.request(`${path}/record`)).status).toBe(409);
  expect((await server.request(`${path}/replay?seat=0`, null, asAnn)).status).toBe(200);
  expect((await server.request(`${path}/replay?seat=1`, null, asAnn)).status).toBe(403);

  await server.request(`${path}/commands`, { type: "resign" }, asAnn);
  const record = JSON.stringify((await server.request(`${path}/record`)).body);
  expect(record).not.toMatch(/"[sh]-[0-9a-f]{32}"|Hash/);
  const replay = await server.request(`${path}/replay?seat=1`);
  expect(replay.body.steps.map(({ caption }) => caption)).toEqual([null, "Ann resigns"]);
  expect(await server.request("api/replays?seat=1", `\uFEFF${record}`)).toEqual(replay);
});

test("the OpenAPI document is published", async () => {
  const server = await serve();
  const { paths } = (await server.request("api/openapi.json")).body;
  expect(paths["/api/tables"].post.requestBody.content["application/json"].schema.required).toContain("game");
});

test("another Host is refused until the home network is let in, and then links point there", async () => {
  const server = await serve();
  expect(await statusUnderHost(server, "elsewhere.test")).toBe(403);
  expect((await server.request("api/lan", {}, { "x-forwarded-for": "127.0.0.3" })).status).toBe(403);
  const { address } = (await server.request("api/lan", {})).body;
  expect(address).toBe(server.address.replace("127.0.0.1", "127.0.0.2"));
  expect(await statusUnderHost({ address }, "laptop.test")).toBe(200);
  const { id, links } = await server.createTable();
  expect(links.invite.startsWith(address)).toBe(true);
  expect((await connect(address, { table: id })).frame.status).toBe("playing");
});

test("a public URL with a sub-path is served whether or not the proxy strips it", async () => {
  const server = await serve({ publicUrl: new URL("https://example.test/games/") });
  const table = await server.createTable();
  expect(table.links.watch).toBe(`https://example.test/games/table/${table.id}#watch`);
  expect((await server.request(`games/api/tables/${table.id}`)).status).toBe(200);
  const extraHeaders = { origin: "https://example.test" };
  expect((await server.join(table, 0, { path: "/games/socket.io", extraHeaders })).frame.seat).toBe(0);
});

test("a page from another origin is refused", async () => {
  const server = await serve();
  const origin = { origin: "http://elsewhere.test" };
  expect((await server.request("api/lan", {}, origin)).body.message).toContain("another origin");
  await expect(server.join(await server.createTable(), 0, { extraHeaders: origin })).rejects.toThrow();
});

test.each([
  ["api/join", { code: "?!" }, "A join code is six letters.", "code"],
  [
    "api/tables",
    { game: "avatar", seats: [{}, { name: "x".repeat(41) }] },
    "A name can be at most 40 characters long.",
    "seats.1.name",
  ],
  ["api/tables/any/commands", { type: "claim", name: " " }, "A name cannot be blank.", "name"],
  [
    "api/tables/any/commands",
    { type: "reissue", seat: "one" },
    'The field "seat" is not valid (Invalid input: expected number, received string).',
    "seat",
  ],
])("a bad field of %s is told in a sentence, and named apart (%#)", async (path, body, message, field) => {
  expect(await (await serve()).request(path, body)).toEqual({ status: 400, body: { message, field } });
});

test("a refused hint has the status of its cause", async () => {
  const server = await serve();
  const { id, seats } = await server.createTable({ lobby: true });
  const hint = (headers) => server.request(`api/tables/${id}/hint`, undefined, headers);
  expect((await hint()).status).toBe(403);
  expect((await hint({ authorization: `Bearer ${seats[0].token}` })).status).toBe(409);
});
