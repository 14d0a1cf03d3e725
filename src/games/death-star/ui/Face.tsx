import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { Portrait } from "../../../widgets/Portrait.tsx";
import { playerAt } from "../rules/public-state.ts";
import type { Situation } from "../rules/state.ts";
import { badge, seatColour } from "./appearance.ts";
import styles from "./Face.module.css";
import { Glyph, type GlyphName } from "./glyphs.tsx";
import { useScreenContext } from "./screen-context.ts";

function signOf(situation: Situation, seat: Seat): GlyphName | undefined {
  const { detained, misses } = playerAt(situation, seat);
  if (situation.state.pupil === seat) return "pupil";
  if (detained) return "bars";
  return misses > 0 ? "cross" : undefined;
}

/** A player's portrait, or else their letter, in their colour and `--face` wide. A sign marks any trouble. */
export function Face({ seat, className }: { seat: Seat; className?: string }): ReactNode {
  const { situation, players } = useScreenContext();
  const { portrait } = at(players, seat);
  const sign = signOf(situation, seat);
  return (
    <span className={clsx(styles.face, className)} style={{ "--seat": seatColour(seat) }} aria-hidden="true">
      {portrait ? <Portrait portrait={portrait} /> : <b>{badge(players, seat)}</b>}
      {sign && (
        <i>
          <Glyph name={sign} />
        </i>
      )}
    </span>
  );
}
