import type { ReactNode } from "react";
import { Die } from "../../../../widgets/Die.tsx";
import type { Shown } from "../../../../widgets/screen.ts";
import { sideOfSeat } from "../../rules/armies.ts";
import type { Face, Side } from "../../rules/pieces.ts";
import type { Event } from "../../rules/state.ts";
import { PANELS } from "../../text/screen.ts";
import { Emblem } from "../art/Drawing.tsx";
import { INK, SIDE_COLOURS } from "../art/palette.ts";
import styles from "./ControlPanel.module.css";

const CLEARS_DICE = ["turn-began", "attacked", "tied", "wall-shot"];

interface SideDieProps {
  die: Face[];
  side: Side;
  face: Face;
  tumbleFor: number;
}

export function SideDie({ die, side, face, tumbleFor }: SideDieProps): ReactNode {
  const faces = die.map((each) => (each === "force" ? <Emblem name="force" /> : each));
  return (
    <span style={{ "--die-colour": SIDE_COLOURS[side].main, "--die-ink": side === 0 ? INK : "#fff" }}>
      <Die faces={faces} shows={die.indexOf(face)} tumbleFor={tumbleFor} label={PANELS.die(side, face)} />
    </span>
  );
}

interface DiceTrayProps {
  die: Face[];
  past: Shown<Event>[];
  event: Shown<Event> | null;
}

/** The dice of the roll or fight in hand. */
export function DiceTray({ die, past, event }: DiceTrayProps): ReactNode {
  const events = event && event.type !== "tied" ? [...past, event] : past;
  const rolls = events
    .slice(events.findLastIndex(({ type }) => CLEARS_DICE.includes(type)) + 1)
    .filter((each) => each.type === "rolled");
  if (rolls.length === 0) return null;
  return (
    <div className={styles.dice}>
      {rolls.map(({ seat, seq, face, showFor }) => {
        const side = sideOfSeat(seat);
        const ties = events.filter((each) => each.type === "tied" && each.seq === seq).length;
        return (
          <SideDie
            key={`${seq} ${side} ${ties}`}
            die={die}
            side={side}
            face={face}
            tumbleFor={showFor * 0.7}
          />
        );
      })}
    </div>
  );
}
