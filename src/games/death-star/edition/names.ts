import { z } from "zod";
import type { Named, Names } from "../../../engine/vocabulary.ts";
import { capitalised } from "../../../engine/words.ts";
import { WILD } from "../rules/pieces.ts";
import { ROOMS_BY_CHANCE } from "../text/box.ts";

const word = z.string().toLowerCase();
const room = z.object({ id: word, name: z.coerce.string(), kind: word.catch("") });

/** Only the names, so that they are known even while other settings are wrong. */
const named = z.object({
  rooms: z.array(room).max(100).optional().catch(undefined),
  colours: z.array(z.object({ name: word })).catch([]),
  symbols: z.array(word).catch([]),
});

const labelled = (id: string): Named => ({ id, label: capitalised(id) });

/** From the settings of `edition.yaml`, or from the pieces that were made of them. */
export function namesIn(settings: unknown): Names {
  const { rooms, colours = [], symbols = [] } = named.safeParse(settings).data ?? {};
  const roomsWhere = (isWanted: (kind: string) => boolean): Named[] =>
    (rooms ?? []).filter(({ kind }) => isWanted(kind)).map(({ id, name }) => ({ id, label: name }));
  return {
    room: rooms && [...roomsWhere(() => true), ...ROOMS_BY_CHANCE],
    control: roomsWhere((kind) => kind === "control"),
    site: roomsWhere((kind) => kind === "site"),
    colour: colours.map(({ name }) => labelled(name)),
    key: [...colours.map(({ name }) => name), WILD].map(labelled),
    symbol: symbols.map(labelled),
  };
}
