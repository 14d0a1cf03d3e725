import { bundledEdition } from "../editions/bundled-editions.ts";
import { isZip, readUploads } from "../editions/intake.ts";
import { MANIFEST, ManifestText } from "../editions/manifest.ts";
import { type FileUse, matchFiles } from "../editions/match-files.ts";
import { isPictureFile, pictureFile } from "../editions/pictures.ts";
import type { EditionFiles, Game } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { z } from "zod";

export interface Imported {
  files: EditionFiles;
  /** A zip with a whole edition is a box of its own. Anything else changes the open one. */
  isNewBox: boolean;
  uses: (FileUse & { isDoubtful: boolean })[];
}

/** The open box's `files` with the chosen ones. A cue sheet stays unless another is chosen. */
export async function importFiles(game: Game, files: EditionFiles, chosen: File[]): Promise<Imported> {
  const builtIn = bundledEdition(game.id);
  const { optionalFiles } = game.editionFormat;
  const given = await readUploads(chosen.toSorted((a, b) => Number(isZip(b)) - Number(isZip(a))));
  const { own, uses, ...found } = matchFiles(given, builtIn, optionalFiles);
  const named = z.object({ game: z.string() }).safeParse(new ManifestText(own[MANIFEST] ?? "").value)
    .data?.game;
  if (named !== undefined && named !== game.id)
    throw new Refusal(`These files are for "${named}", and this page is for ${game.title}.`);

  const isNewBox = MANIFEST in own && chosen.some(isZip);
  const kept = Object.entries(files).filter(([file]) => !isNewBox || optionalFiles.includes(file));
  const merged = { ...builtIn, ...Object.fromEntries(kept), ...own };
  const texts = Object.entries(merged).flatMap(([file, text]) =>
    isPictureFile(file) ? [] : text.toLowerCase(),
  );
  const isSpare = (file: string): boolean =>
    isPictureFile(file) && !texts.some((text) => text.includes(file.slice(pictureFile("").length)));
  const doubtful = Object.values(found).flatMap((problems) => problems.map(({ file }) => file));
  return {
    files: merged,
    isNewBox,
    uses: uses.map((use) =>
      isSpare(use.usedAs ?? "")
        ? {
            ...use,
            usedAs: null,
            note: "No card names this picture. Open a card to give it a photo.",
            isDoubtful: true,
          }
        : { ...use, isDoubtful: use.note !== undefined && doubtful.includes(use.usedAs ?? use.path) },
    ),
  };
}
