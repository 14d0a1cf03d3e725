import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import type { CheckedEdition } from "../../editions/check.ts";
import { labelOf } from "../../editions/manifest.ts";
import type { GameContext } from "../../engine/game.ts";
import { range } from "../../engine/lists.ts";
import { readOptions } from "../../engine/options.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Reconstructed } from "../../widgets/Reconstructed.tsx";
import { Boundary } from "../../widgets/Boundary.tsx";
import type { GameEditor } from "../../widgets/editor/editor.ts";
import { screenQuery } from "../queries.ts";
import * as common from "../text/common.ts";
import * as text from "../text/editions.ts";
import { BoxPictures } from "./BoxPictures.tsx";
import styles from "./EditionPage.module.css";

function contextOf({ options, suggestedPlayers }: CatalogueEntry, pieces: object): GameContext {
  return {
    pieces,
    options: readOptions(options, {}, suggestedPlayers),
    players: range(suggestedPlayers).map((seat) => ({ name: common.defaultPlayerName(seat), bot: false })),
  };
}

/** An edition's board and cards, drawn by the game's own screen. */
export function Preview({
  game,
  editor,
  playable,
}: {
  game: CatalogueEntry;
  editor: GameEditor;
  playable: CheckedEdition;
}): ReactNode {
  const { data: screen, error } = useQuery(screenQuery(game.id));
  const context = useMemo(() => contextOf(game, editor.piecesOf(playable.edition)), [game, editor, playable]);
  const edition = useMemo(() => labelOf(playable.files), [playable]);
  return (
    <section className={clsx(styles.preview, screen?.theme)} aria-label={text.preview}>
      <h2>
        <bdi>{edition.name}</bdi> {edition.reconstructed && <Reconstructed />}
      </h2>
      {error && <p role="alert">{error.message}</p>}
      <Boundary retryOn={context} fallback={<p role="alert">{text.notDrawn}</p>}>
        <BoxPictures files={playable.files}>{screen && <screen.Gallery {...context} />}</BoxPictures>
      </Boundary>
    </section>
  );
}
