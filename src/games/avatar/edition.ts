import { z } from "zod";
import { MANIFEST, manifestOf } from "../../editions/manifest.ts";
import { phrases } from "../../editions/phrases.ts";
import { EditionReader } from "../../editions/reader.ts";
import { wholeNumber } from "../../editions/sheet.ts";
import type { EditionFiles } from "../../engine/game.ts";
import { oneOf } from "../../engine/refusal.ts";
import { type Pieces, STARTING_CARDS, territoryDeck } from "./rules/pieces.ts";
import { cardFlaw, challengeFlaw } from "./soundness.ts";
import { EFFECTS, REQUIREMENTS } from "./vocabulary.ts";

export const CARDS = "territory-cards.csv";
export const CHALLENGES = "avatar-cards.csv";
const TERRITORIES = 4;
const DECK = { least: TERRITORIES * STARTING_CARDS, most: 200 };
const MOST_CHALLENGES = 40;

const name = z.string().trim().min(1).max(28, "A name can have at most 28 characters.");
const id = z
  .string()
  .toLowerCase()
  .regex(/^[\p{L}\p{N}-]{1,16}$/u, "Write one word of at most 16 letters.");

const territory = z.strictObject({
  id,
  name,
  colour: z.string().regex(/^#[0-9a-f]{6}$/i, 'Write a colour in quotes, such as "#c08bff".'),
  spaces: z.array(name).min(1).max(6),
});

export const manifestSchema = manifestOf("avatar").extend({
  territories: z.array(territory).length(TERRITORIES, "The board has four territories, one for each pawn."),
  invasionDie: z.array(name).min(TERRITORIES).max(24),
  powers: z.array(id).length(3, "The rulebook has three Power symbols."),
  battleDie: z.array(id).min(2).max(12),
});

const cardRow = z.object({
  name,
  copies: wholeNumber(1, 40),
  cost: wholeNumber(0, 9),
  effect: phrases(EFFECTS),
});
const challengeRow = z.object({ name, requirement: phrases(REQUIREMENTS) });

type Manifest = z.output<typeof manifestSchema>;
type Complain = (message: string | undefined) => void;

function indexIn(names: string[], wanted: string, complain: Complain): number {
  const index = names.findIndex((known) => known.toLowerCase() === wanted.toLowerCase());
  if (index < 0) complain(`There is no "${wanted}". Use ${oneOf(names)}.`);
  return index;
}

function repeated(names: string[]): string | undefined {
  const keys = names.map((given) => given.toLowerCase());
  const twice = names.find((given, index) => keys.indexOf(given.toLowerCase()) !== index);
  return twice && `The name "${twice}" is used twice.`;
}

function readBoard(
  manifest: Manifest,
  about: (field: string) => Complain,
): Omit<Pieces, "cards" | "challenges"> {
  const { territories, powers } = manifest;
  const spaces = territories.flatMap(({ spaces: names }, territory) =>
    names.map((name) => ({ name, territory })),
  );
  const spaceNames = spaces.map((space) => space.name);
  about("territories")(repeated(["Hometree", ...spaceNames]) ?? repeated(territories.map((each) => each.id)));

  const invasionDie = manifest.invasionDie.map((face) => indexIn(spaceNames, face, about("invasionDie")));
  const spared = territories.find(
    (_, index) => !invasionDie.some((face) => spaces[face]?.territory === index),
  );
  about("invasionDie")(spared && `No face is in ${spared.name}, so its pawn could never start.`);

  const faces = [...powers, "explosion", "rda"];
  about("powers")(repeated(faces));
  const battleDie = manifest.battleDie.map((face) =>
    face === "explosion" || face === "rda" ? face : indexIn(faces, face, about("battleDie")),
  );
  if (!battleDie.includes("explosion")) about("battleDie")("It needs at least one explosion.");

  return {
    name: manifest.name,
    reconstructed: manifest.reconstructed,
    territories: territories.map(({ name, colour }) => ({ name, colour })),
    spaces,
    invasionDie,
    powers,
    battleDie,
  };
}

export function readEdition(files: EditionFiles): Pieces {
  const reader = new EditionReader(files);
  const cardRows = reader.sheet(CARDS, cardRow);
  const challengeRows = reader.sheet(CHALLENGES, challengeRow);
  const manifest = reader.manifest(manifestSchema);
  const about =
    (file: string, column?: string): Complain =>
    (message) => {
      if (message !== undefined) reader.report({ file, column, message });
    };
  const territoryIds = manifest.territories.map((each) => each.id);

  const pieces: Pieces = {
    ...readBoard(manifest, (field) => about(MANIFEST, field)),
    cards: cardRows.map(({ effect, ...card }) => ({
      ...card,
      effects: effect.map((written) =>
        written.type === "power"
          ? { type: "power", symbol: indexIn(manifest.powers, written.name, about(CARDS, card.name)) }
          : written,
      ),
    })),
    challenges: challengeRows.map(({ name, requirement }) => ({
      name,
      requirements: requirement.map((written) => {
        if (!("name" in written)) return written;
        const territory = indexIn(territoryIds, written.name, about(CHALLENGES, name));
        return { type: written.type, amount: written.amount, territory };
      }),
    })),
  };

  const { length: deckSize } = territoryDeck(pieces);
  if (deckSize < DECK.least || deckSize > DECK.most) {
    about(CARDS)(`The deck has ${deckSize} cards. It needs ${DECK.least} to ${DECK.most}.`);
  } else {
    about(CARDS)(repeated(cardRows.map((card) => card.name)));
  }
  if (challengeRows.length < 1 || challengeRows.length > MOST_CHALLENGES) {
    about(CHALLENGES)(`The deck has ${challengeRows.length} cards. It needs 1 to ${MOST_CHALLENGES}.`);
  }
  for (const card of pieces.cards) about(CARDS, card.name)(cardFlaw(card));
  for (const card of pieces.challenges) about(CHALLENGES, card.name)(challengeFlaw(pieces, card));
  return reader.finish(pieces);
}
