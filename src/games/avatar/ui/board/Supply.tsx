import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { allOf, count } from "../../../../engine/words.ts";
import { Icon } from "../art/Icon.tsx";
import { BattleFaces, oddsWords } from "./BattleFaces.tsx";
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
  const odds = `${at(players, seat).name} hits on ${oddsWords(pieces, warrior)}`;
  const dieText = `${odds}. An explosion always defeats a token, a Power symbol does if that Power is in play, and the RDA symbol adds a token.`;
  const supplyText = `The pool has ${count(state.pool, "Woodsprite")}, and the deck ${count(state.deckSize, "card")}. Discards: ${allOf(discards) || "none"}.`;

  return (
    <>
      <button
        type="button"
        className={clsx(styles.panel, styles.die)}
        onClick={() => explain({ title: "Battle die", text: dieText })}
      >
        <span className={styles.kind}>{odds}</span>
        <BattleFaces pieces={pieces} warrior={warrior} />
      </button>
      <button
        type="button"
        className={clsx(styles.panel, styles.stock)}
        onClick={() => explain({ title: "Supply", text: supplyText })}
      >
        <span>
          <Icon name="woodsprite" /> {state.pool} <small>pool</small>
        </span>{" "}
        <span>
          <Icon name="card" /> {state.deckSize} <small>deck</small>
        </span>
      </button>
    </>
  );
});
