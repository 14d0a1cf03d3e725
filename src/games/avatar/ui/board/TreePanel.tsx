import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { range } from "../../../../engine/lists.ts";
import { DESTRUCTION_PIECES } from "../../rules/pieces.ts";
import { Icon } from "../art/Icon.tsx";
import { TreeOfSouls } from "../art/trees.tsx";
import { stakesText } from "../../text/in-words.ts";
import styles from "./panels.module.css";
import { useDisplay } from "../screen-context.ts";

export const TreePanel = memo(function TreePanel(): ReactNode {
  const { state, players, explain } = useDisplay();
  const { destruction } = state;
  const stakes = stakesText(state, players);
  const text = `${destruction} of ${DESTRUCTION_PIECES} pieces burn. Each time a space gets a fourth RDA token, another does. With the last the game ends. ${stakes}.`;

  return (
    <button
      type="button"
      className={clsx(styles.panel, styles.tree, destruction >= DESTRUCTION_PIECES - 1 && styles.peril)}
      onClick={() => explain({ title: "Tree of Souls", text })}
    >
      <span className={styles.treeArt}>
        <TreeOfSouls destruction={destruction} />
      </span>
      <span className={styles.title}>Tree of Souls</span>{" "}
      <span
        className={styles.flames}
        role="img"
        aria-label={`${destruction} of ${DESTRUCTION_PIECES} pieces burn.`}
      >
        {range(DESTRUCTION_PIECES).map((piece) => (
          <span key={piece} className={clsx(piece < destruction && styles.burning)}>
            <Icon name={piece < destruction ? "flame" : "woodsprite"} />
          </span>
        ))}
      </span>{" "}
      <span className={styles.stakes}>{stakes}</span>
    </button>
  );
});
