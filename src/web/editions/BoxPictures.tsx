import { type ReactNode, useCallback } from "react";
import { pictureFile, pictureFrom } from "../../editions/pictures.ts";
import type { EditionFiles } from "../../engine/game.ts";
import { PictureSource } from "../../widgets/CardPhoto.tsx";

/** Gives the cards that are drawn inside it the pictures among these files. */
export function BoxPictures({ files, children }: { files: EditionFiles; children: ReactNode }): ReactNode {
  const addressOf = useCallback(
    (name: string) => {
      const stored = files[pictureFile(name)];
      if (stored === undefined) return Promise.reject(new Error(`There is no picture ${name}`));
      return Promise.resolve(`data:${pictureFrom(stored).type};base64,${stored}`);
    },
    [files],
  );
  return <PictureSource value={addressOf}>{children}</PictureSource>;
}
