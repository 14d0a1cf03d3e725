import { describe, expect, test } from "vitest";
import { PNG } from "../../editions/files.testkit.ts";
import { builtInEdition } from "../../editions/folder.ts";
import { zipped } from "../../editions/zip.testkit.ts";
import { GAMES } from "../../games/index.ts";
import { scratchFolder, serve } from "../server.testkit.ts";

const CARDS = "territory-cards.csv";
const AVATAR = builtInEdition("avatar");
const RENAMED = { [CARDS]: AVATAR[CARDS].replace("War Cry", "Whistle") };

async function upload({ address }, body, query = "") {
  const response = await fetch(new URL(`api/editions${query}`, address), { method: "POST", body });
  return { status: response.status, body: await response.json() };
}

describe.each(GAMES.map(({ id }) => id))("%s", (game) => {
  test("the downloaded edition uploads as the built-in one, under its own name", async () => {
    const server = await serve();
    const download = await fetch(new URL(`api/games/${game}/edition.zip`, server.address));
    const { name, pieces } = (await server.request(`api/games/${game}/edition/preview`)).body;
    const answer = await upload(server, await download.blob());
    expect(answer).toMatchObject({ status: 201, body: { game, name, warnings: [] } });
    expect(answer.body.pieces).toEqual(pieces);
  });
});

test("everyone at a table is told its edition's name, and nobody its id", async () => {
  const server = await serve();
  const { id } = (await upload(server, zipped(RENAMED), "?base=avatar")).body;
  const table = await server.createTable({ edition: id });
  const clients = [await server.join(table, 1), await server.join(table, null)];
  for (const { frames } of clients) {
    expect(frames[0].table.edition.name).toBe("Night Forest, edited");
    expect(JSON.stringify(frames[0].pieces)).toContain("Whistle");
  }
  const answers = await Promise.all(
    ["", "/sharing", "/replay"].map((path) => server.request(`api/tables/${table.id}${path}`)),
  );
  expect(JSON.stringify([table, answers, clients.map(({ heard }) => heard)])).not.toContain(id);
});

test("a running table and a finished one keep their edition through later uploads and a restart", async () => {
  const data = scratchFolder();
  const first = await serve({ data });
  const edition = (await upload(first, zipped({ ...AVATAR, ...RENAMED }))).body.id;
  const [running, finished] = [await first.createTable({ edition }), await first.createTable({ edition })];
  const authorization = `Bearer ${finished.seats[0].token}`;
  await first.request(`api/tables/${finished.id}/commands`, { type: "resign" }, { authorization });
  await upload(first, zipped({ ...AVATAR, [CARDS]: AVATAR[CARDS].replace("War Cry", "Shout") }));
  await first.close();

  const second = await serve({ data });
  expect(JSON.stringify((await second.join(running, 0)).frames[0].pieces)).toContain("Whistle");
  expect((await second.request(`api/tables/${finished.id}/record`)).body.edition[CARDS]).toBe(RENAMED[CARDS]);
});

test("a picture is served as what it is, only through its edition's tables, and is in no record", async () => {
  const server = await serve();
  const zip = zipped({
    "edition.yaml": AVATAR["edition.yaml"].replace("format: 1", "format: 2"),
    [CARDS]: AVATAR[CARDS].replace("effect\n", "effect,picture\n").replace(
      "second die\n",
      "second die,cry.jpg\n",
    ),
    "pictures/cry.jpg": PNG,
  });
  const edition = (await upload(server, zip, "?base=avatar")).body.id;
  const [own, other] = [await server.createTable({ edition }), await server.createTable()];
  const get = ({ id }, name) => fetch(new URL(`api/tables/${id}/pictures/${name}`, server.address));
  const answer = await get(own, "cry.jpg");
  expect([answer.headers.get("content-type"), Buffer.from(await answer.arrayBuffer())]).toEqual([
    "image/png",
    PNG,
  ]);
  const refused = await Promise.all([
    get(other, "cry.jpg"),
    get({ id: edition }, "cry.jpg"),
    get(own, "..%2Fedition.yaml"),
  ]);
  expect(refused.map(({ status }) => status)).toEqual([404, 404, 404]);

  await server.request(
    `api/tables/${own.id}/commands`,
    { type: "resign" },
    { authorization: `Bearer ${own.seats[0].token}` },
  );
  const record = await server.request(`api/tables/${own.id}/record`);
  expect(Object.keys(record.body.edition).sort()).toEqual(Object.keys(AVATAR));
});

test("only a few large editions are taken in a minute", async () => {
  const server = await serve();
  const statuses = [];
  while (statuses.length < 7) statuses.push((await upload(server, Buffer.alloc(1024 * 1024 + 1))).status);
  expect(statuses).toEqual([400, 400, 400, 400, 400, 400, 429]);
});

test("a refused edition is answered with its problems", async () => {
  const zip = zipped({ ...AVATAR, [CARDS]: AVATAR[CARDS].replace("War Cry,2", "War Cry,two") });
  const { status, body } = await upload(await serve(), zip);
  expect(status).toBe(400);
  expect(body.problems).toEqual([
    {
      file: CARDS,
      row: 6,
      column: "copies",
      message: '"two" does not fit here.',
      suggestion: expect.stringContaining("whole number"),
    },
  ]);
});

test.each([
  ["a missing file", () => zipped(RENAMED), "", 400, "edition.yaml: The file is missing."],
  [
    "a misnamed change",
    () => zipped({ "teritory-card.csv": "" }),
    "?base=avatar",
    400,
    `Did you mean "${CARDS}"?`,
  ],
  ["another game's files", () => zipped(AVATAR), "?base=naboo", 400, 'An edition of this game says "naboo"'],
  ["an empty body", () => undefined, "", 400, "not a zip"],
  ["too large a body", () => Buffer.alloc(25 * 1024 * 1024 + 1), "", 413, "25 MB"],
])("%s is refused with its cause", async (_, body, query, status, cause) => {
  expect(await upload(await serve(), body(), query)).toMatchObject({
    status,
    body: { message: expect.stringContaining(cause) },
  });
});
