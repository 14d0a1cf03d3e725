import { deepEqual } from "fast-equals";
import type { EditionFiles, Game } from "../engine/game.ts";
import { at, best } from "../engine/lists.ts";
import { type GivenFile, plainName } from "./given-files.ts";
import { gameNamedIn, labelOf, LATEST_FORMAT, MANIFEST, withSetting } from "./manifest.ts";
import { type FileUse, isManifest, matchFiles, sheetLike } from "./match-files.ts";
import { isPictureFile, pictureFile } from "./pictures.ts";
import { EditionRefusal, type Problem } from "./problems.ts";

/** The files of a game's built-in edition, by the game's id. */
export type BuiltInEditions = (game: string) => EditionFiles;

export interface CheckedEdition {
  /** Whole, under the names that the game reads, and without pictures that no card carries. */
  files: EditionFiles;
  edition: object;
  warnings: Problem[];
}

/** Going by the sheets first lets their problems be reported beside a broken `edition.yaml`'s. */
export function gameOf(given: GivenFile[], games: Game[], builtInEdition: BuiltInEditions): Game {
  const owners = games.filter(({ id }) => {
    const builtIn = builtInEdition(id);
    return given.some((file) => sheetLike(file, builtIn) !== undefined);
  });
  if (owners.length === 1) return at(owners, 0);
  const manifests = given.filter(isManifest);
  const content =
    manifests.length > 0 ? best(manifests, ({ name }) => Number(name === MANIFEST)).content : null;
  const ids = games.map(({ id }) => id);
  return at(
    games,
    ids.indexOf(gameNamedIn(content?.kind === "text" ? { [MANIFEST]: content.text } : {}, ids)),
  );
}

function countWarnings(game: Game, edition: object): Problem[] {
  return game.editionFormat
    .printedCounts(edition)
    .filter(({ actual, printed }) => actual !== printed)
    .map(({ file, what, actual, printed }) => ({
      file,
      message: `${what}: ${actual} here, and ${printed} in the printed game.`,
      suggestion: "If you are copying the box, count again.",
    }));
}

/** As much of an edition as can be read, and all that is wrong with it. */
export function readDraft(game: Game, files: EditionFiles): { edition?: object; problems: Problem[] } {
  let draft: { edition?: object; problems: Problem[] };
  try {
    draft = { edition: game.readEdition(files), problems: [] };
  } catch (fault) {
    if (!(fault instanceof EditionRefusal)) throw fault;
    draft = { edition: fault.draft, problems: fault.problems };
  }
  const missing = [...new Set(draft.edition ? game.editionFormat.pictures(draft.edition) : [])]
    .map(pictureFile)
    .filter((file) => !(file in files))
    .map((file) => ({
      file,
      message: "A card names this picture, and there is no JPEG, PNG or WebP of that name.",
      suggestion: "Add it, or take it off the card.",
    }));
  return { ...draft, problems: [...draft.problems, ...missing] };
}

/** For an edition that has been read without problems. */
export function checkedEdition(game: Game, files: EditionFiles, edition: object): CheckedEdition {
  const carried = game.editionFormat.pictures(edition).map(pictureFile);
  const kept = Object.entries(files).filter(([file]) => !isPictureFile(file) || carried.includes(file));
  const warnings = [...game.editionFormat.warnings(edition), ...countWarnings(game, edition)];
  return { files: Object.fromEntries(kept), edition, warnings };
}

/** What someone calls the file that was read as this one of the edition's. */
function chosenName(file: string, uses: FileUse[]): string {
  const { path = file } = uses.find(({ usedAs }) => usedAs === file) ?? {};
  return plainName(path) === plainName(file) ? file : path;
}

const SPARE_PICTURE = {
  message: "No card names this picture.",
  suggestion: `Name it in a sheet's "picture" column, and write "format: ${LATEST_FORMAT}" in ${MANIFEST}.`,
};

/**
 * Throws an `EditionRefusal` unless the files can be played. When files are borrowed, a stray one is a problem
 * and not a warning, since it is likely a misnamed change that would otherwise be lost.
 */
export function checkEdition(
  game: Game,
  given: GivenFile[],
  builtIn: EditionFiles,
  { mayBorrow = false } = {},
): CheckedEdition & { uses: FileUse[] } {
  const { own, strays, ...matched } = matchFiles(given, builtIn, game.editionFormat.optionalFiles);
  const isBorrowing = mayBorrow && Object.keys(builtIn).some((name) => !(name in own));
  const files = isBorrowing ? { ...builtIn, ...own } : own;
  const { edition, problems } = readDraft(game, files);
  if (!edition || problems.length + matched.problems.length > 0 || (isBorrowing && strays.length > 0)) {
    const causes = matched.warnings.filter(({ file }) =>
      problems.some((problem) => plainName(problem.file) === plainName(file)),
    );
    const inChosenFiles = problems.map((problem) => ({
      ...problem,
      file: chosenName(problem.file, matched.uses),
    }));
    throw new EditionRefusal([...matched.problems, ...strays, ...causes, ...inChosenFiles]);
  }
  const checked = checkedEdition(game, files, edition);
  const isSpare = ({ usedAs }: FileUse): boolean => usedAs !== null && !(usedAs in checked.files);
  const spare = matched.uses.filter(isSpare).map(({ path }) => ({ file: path, ...SPARE_PICTURE }));
  return {
    ...checked,
    uses: matched.uses.map((use) =>
      isSpare(use) ? { ...use, usedAs: null, note: SPARE_PICTURE.message } : use,
    ),
    warnings: [...strays, ...matched.warnings, ...spare, ...checked.warnings],
  };
}

/** Players go by the name, so a changed edition may not pass under the built-in one's. */
export function renamedIfEdited(
  game: Game,
  { files, edition }: CheckedEdition,
  builtIn: EditionFiles,
): EditionFiles {
  const { name } = labelOf(builtIn);
  const keepsBuiltInName = labelOf(files).name === name && !deepEqual(edition, game.readEdition(builtIn));
  return keepsBuiltInName ? withSetting(files, "name", `${name}, edited`) : files;
}
