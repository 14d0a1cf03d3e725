import clsx from "clsx";
import type { ReactNode } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { Portrait } from "../../../../widgets/Portrait.tsx";
import { DESTRUCTION_PIECES, placeName, RDA_TO_ATTACK_TREE } from "../../rules/pieces.ts";
import { rdaOn } from "../../rules/state.ts";
import { MOMENT } from "../../text/screen.ts";
import { RdaFigure, WarriorFigure } from "../art/figures.tsx";
import { scatter } from "../art/scatter.ts";
import { TreeOfSouls } from "../art/trees.tsx";
import { animationKey, colourOf, type Display, eventTimeStyle, useDisplay } from "../screen-context.ts";
import { BattleDice } from "./EventOverlay.tsx";
import styles from "./RoomMoment.module.css";

const EMBERS = 26;

type ShownEvent = NonNullable<Display["event"]>;
type Moment = Extract<ShownEvent, { type: "battle-rolled" | "rda-landed" | "tree-attacked" }>;

/** Whether the event is one that a screen which several people watch gives all its room to. */
export function isRoomMoment(event: Display["event"], state: Display["state"]): event is Moment {
  if (!event || event.showFor === 0) return false;
  if (event.type === "rda-landed") return rdaOn(state, event.space) >= RDA_TO_ATTACK_TREE;
  return event.type === "battle-rolled" || event.type === "tree-attacked";
}

/** The last `marked` of them get the class `mark`. */
function Squad({ size, marked = 0, mark }: { size: number; marked?: number; mark?: string }): ReactNode {
  return (
    <div className={styles.squad}>
      {range(size).map((token) => (
        <span key={token} className={clsx(token >= size - marked && mark)}>
          <RdaFigure />
        </span>
      ))}
    </div>
  );
}

function Battle({ event }: { event: Extract<Moment, { type: "battle-rolled" }> }): ReactNode {
  const { pieces, players, state } = useDisplay();
  const { name, portrait } = at(players, event.seat);
  const colour = colourOf(pieces, event.seat);
  return (
    <>
      <h2>
        <Portrait portrait={portrait} colour={colour} /> {MOMENT.battle(name, placeName(pieces, event.space))}
      </h2>
      <div className={styles.sides}>
        <span className={styles.warrior}>
          <WarriorFigure colour={colour} />
        </span>
        <BattleDice event={event} />
        <Squad size={rdaOn(state, event.space)} marked={event.hits} mark={styles.falls} />
      </div>
    </>
  );
}

function FourthToken({ space }: { space: number }): ReactNode {
  return (
    <>
      <h2>{MOMENT.fourthToken(placeName(useDisplay().pieces, space))}</h2>
      <Squad size={RDA_TO_ATTACK_TREE} marked={1} mark={styles.drops} />
    </>
  );
}

function Burning({ space, destruction }: { space: number; destruction: number }): ReactNode {
  return (
    <>
      {range(EMBERS).map((ember) => (
        <i
          key={ember}
          className={styles.ember}
          style={{ left: `${scatter(ember, 1) * 100}%`, top: `${30 + scatter(ember, 2) * 70}%` }}
        />
      ))}
      <h2>{MOMENT.attackFrom(placeName(useDisplay().pieces, space))}</h2>
      <div className={styles.sides}>
        <div className={styles.marches}>
          <Squad size={RDA_TO_ATTACK_TREE} />
        </div>
        <div className={styles.tree}>
          <TreeOfSouls destruction={destruction - 1} />
          <TreeOfSouls destruction={destruction} />
        </div>
      </div>
      <p>{MOMENT.piecesLeft(DESTRUCTION_PIECES - destruction)}</p>
    </>
  );
}

/** A battle, a fourth token or the Tree's burning, over the whole screen. The log tells the same in words. */
export function RoomMoment({ event }: { event: Moment }): ReactNode {
  return (
    <div
      key={animationKey(event)}
      className={clsx(styles.stage, event.type !== "battle-rolled" && styles.alarm)}
      style={eventTimeStyle(event)}
      aria-hidden
    >
      {event.type === "battle-rolled" && <Battle event={event} />}
      {event.type === "rda-landed" && <FourthToken space={event.space} />}
      {event.type === "tree-attacked" && <Burning {...event} />}
    </div>
  );
}
