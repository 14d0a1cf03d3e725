import { z } from "zod";
import { defaultBot } from "./default-bot.ts";
import { type OptionalIfFits, type RulesDefinition, withRuleDefaults } from "./define-rules.ts";
import type { EditionFormat, Game, GameTypes } from "./game.ts";
import type { LabMeasures } from "./lab-measures.ts";
import { at } from "./lists.ts";

type RequiredMember = "id" | "title" | "summary" | "playerCounts" | "action" | "events" | "describe";

/** Members whose definitions may themselves leave things out. */
interface PartlyDefined<S extends GameTypes> {
  load(
    edition: S["edition"],
    options: S["options"],
    players: number,
  ): RulesDefinition<S> | Promise<RulesDefinition<S>>;
  editionFormat?: Partial<EditionFormat<S>>;
  labMeasures?(pieces: S["pieces"], options: S["options"]): Partial<LabMeasures<S>>;
}

/** A game as its author writes it. docs/adding-a-game.md lists the default of each member that may be left out. */
export type GameDefinition<S extends GameTypes> = Pick<Game<S>, RequiredMember> &
  Partial<Omit<Game<S>, keyof PartlyDefined<S>>> &
  PartlyDefined<S> &
  OptionalIfFits<object, S["edition"], Pick<Game<S>, "readEdition">>;

const NO_EDITION_TOOLS: EditionFormat = {
  manifest: z.looseObject({}),
  optionalFiles: [],
  phrases: {},
  printedCounts: () => [],
  pictures: () => [],
  warnings: () => [],
};

const NO_LAB_MEASURES: LabMeasures = {
  cards: [],
  cardUse: () => null,
  leader: () => null,
  roles: () => ({}),
  shares: () => ({}),
};

/**
 * Fills in what a definition leaves out, so that nothing else has to check for a missing member. The defaults know
 * no game's types: `GameDefinition` requires a member wherever its default would be of the wrong one.
 */
export function defineGame<S extends GameTypes>(definition: GameDefinition<S>): Game<S>;
export function defineGame(definition: GameDefinition<GameTypes>): Game {
  const game: Game = {
    suggestedPlayers: at(definition.playerCounts, 0),
    stateVersion: 1,
    rulesVersion: 1,
    options: {},
    readEdition: () => ({}),
    bot: (level, rules, _options, iterations) => defaultBot(level, rules, iterations),
    hint(prompt, rules, options, iterations) {
      const action = game.bot("hard", rules, options, iterations).choose(prompt);
      return action && { action, why: "The strongest bot would play this." };
    },
    ...definition,
    load: async (edition, options, players) =>
      withRuleDefaults(await definition.load(edition, options, players), edition, players),
    editionFormat: { ...NO_EDITION_TOOLS, ...definition.editionFormat },
    labMeasures: (pieces, options) => ({ ...NO_LAB_MEASURES, ...definition.labMeasures?.(pieces, options) }),
  };
  return game;
}
