import clsx from "clsx";
import type { ReactNode } from "react";
import { capitalised } from "../../../../engine/words.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import type { DeathStar } from "../../rules/state.ts";
import type { Destination } from "../board/destinations.ts";
import { Glyph } from "../glyphs.tsx";
import { moveSummary } from "../../text/notes.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./MovePad.module.css";
import { Paged } from "./Paged.tsx";

/** A controller's moves, numbered as the TV numbers them on the board. */
export function MovePad({ lit, own }: { lit: Destination[]; own: OwnSeat<DeathStar> }): ReactNode {
  const { situation, players } = useScreenContext();
  const items = lit.map(({ action, seat, piece, place, glyph }, index) => (
    <button
      key={`${piece} ${place.id}`}
      type="button"
      data-next
      className={clsx(styles.move, styles[glyph])}
      onClick={() => own.act(action)}
    >
      <i>{index + 1}</i>
      <span>
        <b>{moveSummary(situation, players, seat, piece, place)}</b> {capitalised(place.name)}
      </span>
      <Glyph name={glyph} />
    </button>
  ));
  return <Paged items={items} />;
}
