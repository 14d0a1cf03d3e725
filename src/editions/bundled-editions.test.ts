import { expect, test } from "vitest";
import { builtInEdition } from "./folder.ts";
import { GAMES } from "../games/index.ts";
import { bundledEdition } from "./bundled-editions.ts";

test("the site has the same built-in editions as a server", () => {
  for (const id of [...GAMES.map((game) => game.id), "no-editions"]) {
    expect(Object.entries(bundledEdition(id))).toEqual(Object.entries(builtInEdition(id)));
  }
});
