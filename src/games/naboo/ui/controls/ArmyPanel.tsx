import clsx from "clsx";
import { memo, type ReactNode } from "react";
import type { GameContext } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import type { Move } from "../../../../engine/referee.ts";
import { Portrait as Face } from "../../../../widgets/Portrait.tsx";
import { captives, sideOfSeat, standing } from "../../rules/armies.ts";
import { type Side, SIDES } from "../../rules/pieces.ts";
import type { Action, Naboo, Placement } from "../../rules/state.ts";
import { SIDE_NAMES } from "../../text/names.ts";
import { PANELS } from "../../text/screen.ts";
import { Emblem, Portrait } from "../art/Drawing.tsx";
import { sideEmblem } from "../art/emblems.ts";
import { OwnerMark } from "../art/OwnerMark.tsx";
import { SIDE_COLOURS, TINTS } from "../art/palette.ts";
import styles from "./Panels.module.css";

interface ArmiesProps extends Pick<GameContext<Naboo>, "pieces" | "players"> {
  squares: Placement;
  /** The seat that is playing or awaited. */
  active: number | null;
  showsOwners: boolean;
}

/** A side's commanders, its strength and its prison. */
function ArmyPanel({
  pieces,
  players,
  side,
  squares,
  active,
  showsOwners,
}: ArmiesProps & { side: Side }): ReactNode {
  const seats = players.map((_, seat) => seat).filter((seat) => sideOfSeat(seat) === side);
  const prisoners = captives(pieces, squares, side);
  const strength = standing(pieces, squares, side).length;
  return (
    <section
      className={clsx(styles.panel, styles.army, seats.some((seat) => seat === active) && styles.active)}
      style={{ "--side": SIDE_COLOURS[side].main, "--tint": TINTS[side] }}
      aria-label={SIDE_NAMES[side]}
    >
      <header>
        <Emblem name={sideEmblem(side)} />
        <h2>{SIDE_NAMES[side]}</h2>
        <p>
          {seats.map((seat, commander) => (
            <span key={seat} className={clsx(seat === active && styles.playing)}>
              <Face
                portrait={at(players, seat).portrait}
                colour={SIDE_COLOURS[side].main}
                className={styles.face}
              />
              {showsOwners && <OwnerMark commander={commander} />}
              {at(players, seat).name}
            </span>
          ))}
        </p>
        <strong title={PANELS.standing}>{strength}</strong>
      </header>
      <ul className={styles.prison} aria-label={PANELS.captured}>
        {prisoners.length === 0 && <li className={styles.nobody}>{PANELS.noneCaptured}</li>}
        {prisoners.map((figure) => {
          const fighter = at(pieces.figures, figure);
          return (
            <li key={figure} aria-label={fighter.name} title={fighter.name}>
              <Portrait fighter={fighter} />
              {showsOwners && <OwnerMark commander={fighter.commander} className={styles.owner} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export const Armies = memo(function Armies(props: ArmiesProps): ReactNode {
  return (
    <div className={clsx(styles.armies, props.players.length > 2 && styles.teams)}>
      {SIDES.map((side) => (
        <ArmyPanel key={side} side={side} {...props} />
      ))}
    </div>
  );
});

interface CaptivesProps extends Pick<GameContext<Naboo>, "pieces"> {
  moves: Move<Action>[];
  act: (action: Action) => void;
  showsOwners: boolean;
}

/** The prison, opened large enough to choose from. */
export function Captives({ pieces, moves, act, showsOwners }: CaptivesProps): ReactNode {
  const choices = moves.flatMap(({ label, action }) => (action.type === "free" ? [{ label, action }] : []));
  if (choices.length === 0) return null;
  return (
    <div className={clsx(styles.panel, styles.captives)}>
      {choices.map(({ label, action }) => (
        <button key={label} type="button" aria-label={label} data-first data-next onClick={() => act(action)}>
          <Portrait fighter={at(pieces.figures, action.figure)} />
          {showsOwners && (
            <OwnerMark commander={at(pieces.figures, action.figure).commander} className={styles.owner} />
          )}
          {at(pieces.figures, action.figure).name}
        </button>
      ))}
    </div>
  );
}
