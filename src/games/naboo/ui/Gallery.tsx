import type { ReactNode } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { Measured } from "../../../widgets/layout/Measured.tsx";
import { squareName } from "../rules/board.ts";
import { SIDES } from "../rules/pieces.ts";
import type { Naboo } from "../rules/state.ts";
import { SIDE_NAMES } from "../text/names.ts";
import { GALLERY } from "../text/screen.ts";
import { Portrait } from "./art/Drawing.tsx";
import { BoardView } from "./board/BoardView.tsx";
import { SideDie } from "./controls/DiceTray.tsx";
import styles from "./Pages.module.css";

export function Gallery({ pieces }: GameContext<Naboo>): ReactNode {
  const moment = { squares: pieces.figures.map(({ start }) => start), event: null, shot: null };
  return (
    <>
      <h3>{GALLERY.board}</h3>
      <Measured className={styles.showcase}>
        <BoardView
          pieces={pieces}
          moment={moment}
          framing={{ on: "wall", behind: null }}
          side={0}
          places={[]}
          aiming={null}
          help="none"
        />
      </Measured>
      {SIDES.map((side) => (
        <section key={side}>
          <h3>{SIDE_NAMES[side]}</h3>
          <ul className={styles.row}>
            {pieces.figures
              .filter((fighter) => fighter.side === side)
              .map((fighter) => (
                <li key={fighter.name}>
                  <Portrait fighter={fighter} />
                  {fighter.name}
                  <small>{GALLERY.start(squareName(pieces, fighter.start))}</small>
                  <small>{GALLERY.commander(fighter.commander)}</small>
                </li>
              ))}
          </ul>
          <div className={styles.row}>
            {pieces.die.map((face, index) => (
              <SideDie key={index} die={pieces.die} side={side} face={face} tumbleFor={0} />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
