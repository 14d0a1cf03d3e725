import type { ReactNode } from "react";
import { Die } from "../../../../widgets/Die.tsx";
import type { Shown } from "../../../../widgets/screen.ts";
import { sideOfSeat } from "../../rules/armies.ts";
import { faceName } from "../../rules/dice.ts";
import { type Face, SIDE_NAMES } from "../../rules/pieces.ts";
import type { Event } from "../../rules/shapes.ts";
import { Emblem } from "../art/Drawing.tsx";
import { INK, LIVERIES } from "../art/palette.ts";
import styles from "./Orders.module.css";

const CLEARING = ["turn-began", "attacked", "tied", "wall-shot"];

interface DiceTrayProps {
  die: Face[];
  past: Shown<Event>[];
  event: Shown<Event> | null;
}

/** The dice of the roll or fight in hand. */
export function DiceTray({ die, past, event }: DiceTrayProps): ReactNode {
  const told = event && event.type !== "tied" ? [...past, event] : past;
  const rolls = told
    .slice(told.findLastIndex(({ type }) => CLEARING.includes(type)) + 1)
    .filter((each) => each.type === "rolled");
  if (rolls.length === 0) return null;
  const faces = die.map((face) => (face === "force" ? <Emblem name="force" /> : face));
  return (
    <div className={styles.dice}>
      {rolls.map((roll) => {
        const side = sideOfSeat(roll.seat);
        const ties = told.filter(({ type, seq }) => type === "tied" && seq === roll.seq).length;
        return (
          <span
            key={`${roll.seq} ${side} ${ties}`}
            style={{ "--die-colour": LIVERIES[side].main, "--die-ink": side === 0 ? INK : "#fff" }}
          >
            <Die
              faces={faces}
              shows={die.indexOf(roll.face)}
              tumbleFor={roll.showFor * 0.7}
              label={`${SIDE_NAMES[side]} rolled ${faceName(roll.face)}`}
            />
          </span>
        );
      })}
    </div>
  );
}
