import clsx from "clsx";
import type { ReactNode } from "react";
import { capitalised } from "../../../../engine/words.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import type { DeathStar } from "../../rules/state.ts";
import type { Destination } from "../board/destinations.ts";
import { Glyph } from "../glyphs.tsx";
import { GAIN_GLYPHS } from "../appearance.ts";
import { prospectOf } from "../../text/prospects.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./MovePad.module.css";
import { Paged } from "./Paged.tsx";
import { ScreenReaderText } from "./ScreenReaderText.tsx";

/** A controller's moves, numbered as the TV numbers them on the board. */
export function MovePad({ lit, own }: { lit: Destination[]; own: OwnSeat<DeathStar> }): ReactNode {
  const { situation, players } = useScreenContext();
  const items = lit.map((to, index) => {
    const { action, piece, place, glyph } = to;
    const { gain, headline, details, warning } = prospectOf(situation, players, to);
    return (
      <button
        key={`${piece} ${place.id}`}
        type="button"
        data-next
        className={clsx(styles.move, styles[glyph], gain && styles.gain)}
        onClick={() => own.act(action)}
      >
        <i>{index + 1}</i>
        <span>
          <b>{headline}</b> {warning ? <em>{warning}</em> : details.join(", ") || capitalised(place.name)}
          {(warning ?? details[0]) && <ScreenReaderText> {capitalised(place.name)}</ScreenReaderText>}
        </span>
        <Glyph name={gain ? GAIN_GLYPHS[gain] : glyph} />
      </button>
    );
  });
  return <Paged items={items} />;
}
