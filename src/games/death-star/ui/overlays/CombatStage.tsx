import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import { capitalised } from "../../../../engine/words.ts";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import { BEATS } from "../../rules/combat.ts";
import { playerAt } from "../../rules/public-state.ts";
import { COMBAT_MOVES, type CombatMove } from "../../rules/state.ts";
import { COMBAT } from "../../text/screen.ts";
import { seatColour } from "../appearance.ts";
import type { Own } from "../controls/offers.ts";
import { Face } from "../Face.tsx";
import { Glyph } from "../glyphs.tsx";
import { useScreenContext } from "../screen-context.ts";
import { Sentence } from "../Sentence.tsx";
import { HeldDisk } from "./CombatDisk.tsx";
import styles from "./CombatStage.module.css";
import { diskHolder } from "./disk-holder.ts";
import type { StagedCombat } from "./staged-combat.ts";

/** A box at least this many times as wide as it is tall has room for the fighters beside the disks. */
const BROAD_FROM = 1.9;

interface StageProps {
  combat: StagedCombat;
}

/** The seat on this device that is to pick now. */
function pickerOf(combat: StagedCombat, seats: Own[]): Own | undefined {
  if (combat.phase !== "picking" || !combat.choice) return undefined;
  const holder = diskHolder(
    combat.choice,
    seats.map(({ seat }) => seat),
  );
  return seats.find(
    ({ seat, moves, secrets }) =>
      seat === holder && (secrets?.canAct ?? moves.some(({ action }) => action.type === "pick")),
  );
}

function moveOf(combat: StagedCombat, seat: Seat): CombatMove | undefined {
  return combat.phase === "revealed" ? combat.moves[seat === combat.pupil ? 0 : 1] : undefined;
}

/** A fighter's disk as the room sees it: face down until the count is over. */
function PlayedDisk({ combat, seat }: StageProps & { seat: Seat }): ReactNode {
  const move = moveOf(combat, seat);
  const isReady = combat.phase !== "picking" || combat.choice?.picked === seat;
  const status = isReady ? COMBAT.ready : COMBAT.picking;
  return (
    <div
      key={combat.phase === "counting" ? combat.beat : combat.phase}
      className={clsx(styles.played, isReady && styles.ready)}
    >
      <div>
        <svg viewBox="0 0 100 90" aria-hidden="true">
          <path d="M50 6 94 84H6Z" />
        </svg>
        {move ? <Glyph name={move} /> : isReady && <Glyph name="tick" />}
      </div>
      <b>{move ? capitalised(move) : status}</b>
    </div>
  );
}

function Fighter({ combat, seat, hasDisk }: StageProps & { seat: Seat; hasDisk: boolean }): ReactNode {
  const { players } = useScreenContext();
  const isPupil = seat === combat.pupil;
  const winner = combat.phase === "revealed" ? combat.winner : null;
  return (
    <div
      className={clsx(
        styles.fighter,
        !isPupil && styles.rebel,
        winner !== null && (winner === seat ? styles.winner : styles.loser),
      )}
      style={{ "--seat": seatColour(seat) }}
    >
      <div className={styles.who}>
        <Face seat={seat} />
        <b>{at(players, seat).name}</b>
        <small>{isPupil ? COMBAT.pupil : COMBAT.rebel}</small>
      </div>
      {hasDisk && <PlayedDisk combat={combat} seat={seat} />}
    </div>
  );
}

function Headline({ combat }: StageProps): ReactNode {
  const { players } = useScreenContext();
  switch (combat.phase) {
    case "picking":
      return COMBAT.title;
    case "counting":
      return <span key={combat.beat}>{at(COMBAT.count, combat.beat)}</span>;
    case "revealed":
      return (
        <span key="result">
          {combat.winner === null ? (
            COMBAT.draw
          ) : (
            <Sentence parts={COMBAT.wins(combat.winner)} players={players} />
          )}
        </span>
      );
  }
}

/** How the combat stands, or why it ended as it did and what follows. */
function Verdict({ combat }: StageProps): ReactNode {
  const { situation, players } = useScreenContext();
  if (combat.phase === "picking") {
    const hasOnePicked = typeof combat.choice?.picked === "number";
    return hasOnePicked ? COMBAT.onePicked : COMBAT.nonePicked;
  }
  if (combat.phase === "counting") return COMBAT.counting;
  const { pupil, rebel, winner, moves } = combat;
  if (winner === null) return COMBAT.same(at(moves, 0));
  const strong = at(moves, winner === pupil ? 0 : 1);
  const hasCards = playerAt(situation, rebel).cards.length > 0;
  const price = winner === pupil ? COMBAT.rebelLoses(rebel, hasCards) : COMBAT.pupilLoses(pupil);
  return (
    <>
      <span>{COMBAT.because(strong, BEATS[strong])}</span>{" "}
      <span>
        <Sentence parts={price} players={players} />
      </span>
    </>
  );
}

function Chart(): ReactNode {
  return (
    <ul className={styles.chart}>
      {COMBAT_MOVES.map((move) => (
        <li key={move}>
          <Glyph name={move} /> {COMBAT.rule(move, BEATS[move])}
        </li>
      ))}
    </ul>
  );
}

/** A combat from its start to its result. It fills the `Measured` box around it. */
export function CombatStage({ combat, seats }: StageProps & { seats: Own[] }): ReactNode {
  const { players } = useScreenContext();
  const { width, height } = useBoxSize();
  const { pupil, rebel, phase } = combat;
  const picker = pickerOf(combat, seats);
  const isBroad = width >= height * BROAD_FROM;
  const hasFighters = isBroad || !picker;
  return (
    <div
      className={clsx(styles.stage, styles[phase], isBroad && styles.broad, picker && styles.withDisk)}
      style={{ "--rebel": seatColour(rebel), "--seat": seatColour(picker?.seat ?? pupil) }}
    >
      {hasFighters ? (
        <p className={styles.headline}>
          <Headline combat={combat} />
        </p>
      ) : (
        <p className={styles.line}>
          <Face seat={pupil} /> <Sentence parts={COMBAT.attacks(pupil, rebel)} players={players} />{" "}
          <Face seat={rebel} />
        </p>
      )}
      <div className={styles.floor}>
        {hasFighters && <Fighter combat={combat} seat={pupil} hasDisk={!picker} />}
        {picker && <HeldDisk key={picker.seat} own={picker} />}
        {hasFighters && <Fighter combat={combat} seat={rebel} hasDisk={!picker} />}
      </div>
      <p className={picker ? styles.line : styles.verdict}>
        {picker ? (
          <Sentence parts={COMBAT.pick(picker.seat)} players={players} />
        ) : (
          <Verdict combat={combat} />
        )}
      </p>
      {isBroad && seats.length === 0 && <Chart />}
    </div>
  );
}
