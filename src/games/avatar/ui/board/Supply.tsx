import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { hitFaces } from "../../rules/battle.ts";
import { SUPPLY } from "../../text/screen.ts";
import { Icon } from "../art/Icon.tsx";
import { BattleFaces } from "./BattleFaces.tsx";
import styles from "./panels.module.css";
import { useDisplay } from "../screen-context.ts";

export const Supply = memo(function Supply(): ReactNode {
  const { state, pieces, players, ownSeat, explain } = useDisplay();
  const seat = ownSeat ?? state.active;
  const warrior = at(state.warriors, seat);
  const discards = [...new Set(state.discards)].map((card) => {
    const copies = state.discards.filter((other) => other === card).length;
    return at(pieces.cards, card).name + (copies > 1 ? ` (${copies})` : "");
  });
  const odds = SUPPLY.odds(at(players, seat).name, hitFaces(pieces, warrior), pieces.battleDie.length);
  const supplyText = `${SUPPLY.stock(state.pool, state.deckSize)} ${SUPPLY.discards(discards)}`;

  return (
    <>
      <button
        type="button"
        className={clsx(styles.panel, styles.die)}
        onClick={() => explain({ title: SUPPLY.die, text: SUPPLY.aboutDie(odds) })}
      >
        <span className={styles.kind}>{odds}</span>
        <BattleFaces pieces={pieces} warrior={warrior} />
      </button>
      <button
        type="button"
        className={clsx(styles.panel, styles.stock)}
        onClick={() => explain({ title: SUPPLY.title, text: supplyText })}
      >
        <span>
          <Icon name="woodsprite" /> {state.pool} <small>{SUPPLY.pool}</small>
        </span>{" "}
        <span>
          <Icon name="card" /> {state.deckSize} <small>{SUPPLY.deck}</small>
        </span>
      </button>
    </>
  );
});
