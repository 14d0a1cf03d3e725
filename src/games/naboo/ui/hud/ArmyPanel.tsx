import clsx from "clsx";
import type { ReactNode } from "react";
import type { Setting } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import type { Move } from "../../../../engine/referee.ts";
import { captives, sideOfSeat, standing } from "../../rules/armies.ts";
import { type Side, SIDE_NAMES } from "../../rules/pieces.ts";
import type { Action, Naboo, State } from "../../rules/shapes.ts";
import { Emblem, Portrait } from "../art/Drawing.tsx";
import { sideEmblem } from "../art/emblems.ts";
import { LIVERIES } from "../art/palette.ts";
import styles from "./Panels.module.css";

interface ArmyPanelProps extends Pick<Setting<Naboo>, "pieces" | "players"> {
  side: Side;
  view: State;
  /** The seats that are playing or awaited. */
  active: number[];
}

/** A side's commanders, its strength and its prison. */
export function ArmyPanel({ pieces, players, side, view, active }: ArmyPanelProps): ReactNode {
  const seats = players.map((_, seat) => seat).filter((seat) => sideOfSeat(seat) === side);
  const prisoners = captives(pieces, view.squares, side);
  const strength = standing(pieces, view.squares, side).length;
  return (
    <section
      className={clsx(
        styles.panel,
        styles.army,
        seats.some((seat) => active.includes(seat)) && styles.active,
      )}
      style={{ "--side": LIVERIES[side].main, gridArea: `side${side}` }}
      aria-label={SIDE_NAMES[side]}
    >
      <header>
        <Emblem name={sideEmblem(side)} />
        <h2>{SIDE_NAMES[side]}</h2>
        <p>
          {seats.map((seat) => (
            <span key={seat} className={clsx(active.includes(seat) && styles.playing)}>
              {at(players, seat).name}
            </span>
          ))}
        </p>
        <strong title="Figures on the board">{strength}</strong>
      </header>
      <ul className={styles.prison} aria-label="Captured">
        {prisoners.length === 0 && <li className={styles.nobody}>None captured</li>}
        {prisoners.map((figure) => {
          const fighter = at(pieces.figures, figure);
          return (
            <li key={figure} aria-label={fighter.name} title={fighter.name}>
              <Portrait fighter={fighter} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

interface CaptivesProps extends Pick<Setting<Naboo>, "pieces"> {
  moves: Move<Action>[];
  act: (action: Action) => void;
}

/** The prison, opened large enough to choose from. */
export function Captives({ pieces, moves, act }: CaptivesProps): ReactNode {
  const choices = moves.flatMap(({ label, action }) => (action.type === "free" ? [{ label, action }] : []));
  if (choices.length === 0) return null;
  return (
    <div className={clsx(styles.panel, styles.captives)}>
      {choices.map(({ label, action }) => (
        <button key={label} type="button" aria-label={label} data-first onClick={() => act(action)}>
          <Portrait fighter={at(pieces.figures, action.figure)} />
          {at(pieces.figures, action.figure).name}
        </button>
      ))}
    </div>
  );
}
