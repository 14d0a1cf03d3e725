import { type ReactNode, useState } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { CardPhoto } from "../../../widgets/CardPhoto.tsx";
import { Measured } from "../../../widgets/layout/Measured.tsx";
import { type Pieces, placeName } from "../rules/pieces.ts";
import { openingState } from "../rules/setup.ts";
import { type Avatar, PRINTED_RULES } from "../rules/state.ts";
import { challengeText } from "../text/cards.ts";
import { CARD, GALLERY } from "../text/screen.ts";
import { BattleFaces } from "./board/BattleFaces.tsx";
import { Board } from "./board/Board.tsx";
import { Card } from "./Card.tsx";
import { Note } from "./board/Note.tsx";
import styles from "./pages.module.css";
import { type Explanation, ScreenContext } from "./screen-context.ts";

export function TerritoryCards({ pieces, from = 0 }: { pieces: Pieces; from?: number }): ReactNode {
  return (
    <ul className={styles.gallery}>
      {pieces.cards.slice(from).map(({ name, copies }, index) => (
        <li key={name}>
          <div>
            <Card pieces={pieces} card={from + index} />
          </div>
          {CARD.copies(copies)}
        </li>
      ))}
    </ul>
  );
}

export function AvatarCards({ pieces }: { pieces: Pieces }): ReactNode {
  return (
    <ul>
      {pieces.challenges.map((card, index) => (
        <li key={index}>
          <CardPhoto name={card.picture} className={styles.photo} />
          <b>{card.name}.</b> {challengeText(pieces, card)}
        </li>
      ))}
    </ul>
  );
}

/** Every piece of an edition, as it will play. */
export function Gallery({ pieces, options }: GameContext<Avatar>): ReactNode {
  const [explanation, explain] = useState<Explanation | null>(null);
  const players = pieces.territories.map(({ name }) => ({ name: GALLERY.pawn(name), bot: false }));
  const state = openingState(pieces, players.length, PRINTED_RULES);
  const idle = { event: null, own: null, ownSeat: null, actions: [], shared: false, isCovered: false };
  return (
    <div className={styles.rules}>
      <h3>{GALLERY.board}</h3>
      <Measured role="region" aria-label={GALLERY.board} className={styles.board}>
        <ScreenContext value={{ pieces, options, players, state, explain, ...idle }}>
          <Board />
        </ScreenContext>
        {explanation && <Note explanation={explanation} onClose={() => explain(null)} />}
      </Measured>
      <h3>{GALLERY.invasionDie}</h3>
      <p>{pieces.invasionDie.map((space) => placeName(pieces, space)).join(", ")}</p>
      <h3>{GALLERY.battleDie}</h3>
      <div className={styles.die}>
        <BattleFaces pieces={pieces} warrior={at(state.warriors, 0)} />
      </div>
      <h3>{GALLERY.cards}</h3>
      <TerritoryCards pieces={pieces} />
      <h3>{GALLERY.challenges}</h3>
      <AvatarCards pieces={pieces} />
    </div>
  );
}
