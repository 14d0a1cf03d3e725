import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import type { GameContext } from "../../engine/game.ts";
import { range } from "../../engine/lists.ts";
import { readOptions } from "../../engine/options.ts";
import type { KeptEdition } from "../../protocol/editions.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Reconstructed } from "../../widgets/Reconstructed.tsx";
import { Boundary } from "../../widgets/Boundary.tsx";
import { screenQuery } from "../queries.ts";
import * as common from "../text/common.ts";
import * as text from "../text/editions.ts";
import styles from "./EditionPage.module.css";

function contextOf({ options, suggestedPlayers }: CatalogueEntry, pieces: object): GameContext {
  return {
    pieces,
    options: readOptions(options, {}, suggestedPlayers),
    players: range(suggestedPlayers).map((seat) => ({ name: common.defaultPlayerName(seat), bot: false })),
  };
}

/** An edition's board and cards, drawn by the game's own screen. */
export function Preview({ game, edition }: { game: CatalogueEntry; edition: KeptEdition }): ReactNode {
  const { data: screen, error } = useQuery(screenQuery(game.id));
  const context = useMemo(() => contextOf(game, edition.pieces), [game, edition]);
  return (
    <section className={clsx(styles.preview, screen?.theme)} aria-label={text.preview}>
      <h2>
        <bdi>{edition.name}</bdi> {edition.reconstructed && <Reconstructed />}
      </h2>
      {error && <p role="alert">{error.message}</p>}
      <Boundary key={edition.id} fallback={<p role="alert">{text.notDrawn}</p>}>
        {screen && <screen.Gallery {...context} />}
      </Boundary>
    </section>
  );
}
