import { expect, test } from "vitest";
import { hasEditions } from "../editions/folder.ts";
import { GAMES } from "./index.ts";
import { SCREENS } from "./screens.ts";

test("every game has an entry, which gives its title and says whether it has editions", () => {
  const entries = Object.entries(SCREENS).map(([id, entry]) => [id, entry.title, entry.editor !== undefined]);
  expect(entries.sort()).toEqual(GAMES.map(({ id, title }) => [id, title, hasEditions(id)]).sort());
});
