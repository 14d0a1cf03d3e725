import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { range } from "../../../../engine/lists.ts";
import { DESTRUCTION_PIECES } from "../../rules/pieces.ts";
import { Icon } from "../art/Icon.tsx";
import { TreeOfSouls } from "../art/trees.tsx";
import { stakesText } from "../../text/in-words.ts";
import { TREE } from "../../text/screen.ts";
import styles from "./panels.module.css";
import { useDisplay } from "../screen-context.ts";

export const TreePanel = memo(function TreePanel(): ReactNode {
  const { state, players, explain } = useDisplay();
  const { destruction } = state;
  const stakes = stakesText(state, players);
  const text = `${TREE.burning(destruction)} ${TREE.about(stakes)}`;

  return (
    <button
      type="button"
      className={clsx(styles.panel, styles.tree, destruction >= DESTRUCTION_PIECES - 1 && styles.peril)}
      onClick={() => explain({ title: TREE.title, text })}
    >
      <span className={styles.treeArt}>
        <TreeOfSouls destruction={destruction} />
      </span>
      <span className={styles.title}>{TREE.title}</span>{" "}
      <span className={styles.flames} role="img" aria-label={TREE.burning(destruction)}>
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
