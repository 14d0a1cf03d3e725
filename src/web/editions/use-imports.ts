import { useMutation } from "@tanstack/react-query";
import type { Imported } from "../../boxes/imports.ts";
import type { Game } from "../../engine/game.ts";
import { withPhotosScaled } from "./photo.ts";
import type { Boxes } from "./use-boxes.ts";

export interface Imports {
  add: (files: File[]) => void;
  /** What became of each file that was last chosen. */
  uses: Imported["uses"];
  /** Why none of them was used, if that is so. */
  failure: string | undefined;
}

export function useImports(game: Game, boxes: Boxes): Imports {
  const { mutate, data, error } = useMutation({
    async mutationFn(chosen: File[]) {
      // The libraries for zips and workbooks are large, and someone who types cards in never needs them.
      const { importFiles } = await import("../../boxes/imports.ts");
      const { files, isNewBox, uses } = await importFiles(game, boxes.open.files, chosen);
      if (uses.some(({ usedAs }) => usedAs !== null)) {
        (isNewBox ? boxes.create : boxes.change)(await withPhotosScaled(files, boxes.open.files));
      }
      return uses;
    },
  });
  return { add: mutate, uses: data ?? [], failure: error?.message };
}
