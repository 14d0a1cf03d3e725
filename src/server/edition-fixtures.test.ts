import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PNG } from "../editions/files.testkit.ts";
import { openStored } from "./fixtures.testkit.ts";
import { serve } from "./server.testkit.ts";

const FOLDER = "fixtures/edition-format-2";
const { playing } = JSON.parse(readFileSync(`${FOLDER}/tables.json`, "utf8"));

async function pictureAt(server, { id }) {
  const answer = await fetch(new URL(`api/tables/${id}/pictures/song.png`, server.address));
  return Buffer.from(await answer.arrayBuffer());
}

test("a zip in edition format 2 opens with its picture", async () => {
  const server = await serve();
  const answer = await fetch(new URL("api/editions", server.address), {
    method: "POST",
    headers: { "content-type": "application/zip" },
    body: readFileSync(`${FOLDER}/avatar.zip`),
  });
  const { id, name } = await answer.json();
  expect(name).toBe("Attic box");
  expect(await pictureAt(server, await server.createTable({ edition: id }))).toEqual(PNG);
});

test("a stored table goes on from the middle of a card that the players carry out", async () => {
  const { server, frame, play } = await openStored(FOLDER, playing);
  expect(frame().view.pending).not.toBeNull();
  await play("Done with the card");
  expect(frame().view.pending).toBeNull();
  expect(await pictureAt(server, playing)).toEqual(PNG);
});

test("a record with a step of such a card is replayed", async () => {
  const server = await serve();
  const { body } = await server.request("api/replays", readFileSync(`${FOLDER}/record.json`, "utf8"));
  expect(body.steps.flatMap(({ events }) => events)).toContainEqual(
    expect.objectContaining({ type: "step-chosen", words: "Gain 2 Woodsprites." }),
  );
});
