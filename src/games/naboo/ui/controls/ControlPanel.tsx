import clsx from "clsx";
import type { ReactNode } from "react";
import type { PortraitId } from "../../../../engine/portraits.ts";
import { Button } from "../../../../widgets/Button.tsx";
import { Portrait } from "../../../../widgets/Portrait.tsx";
import type { Side } from "../../rules/pieces.ts";
import type { Instructions } from "../../text/instructions.ts";
import { aimInWords, BUTTONS, PANELS } from "../../text/screen.ts";
import { SIDE_COLOURS, TINTS } from "../art/palette.ts";
import type { Aiming } from "../board/use-aiming.ts";
import styles from "./ControlPanel.module.css";
import panels from "./Panels.module.css";

interface ControlPanelProps extends Instructions {
  side: Side;
  /** A small line over the title. */
  whose: string;
  portrait?: PortraitId;
  dice?: ReactNode;
  /** For a shared screen, which has no buttons. */
  isLarge?: boolean;
  aiming: Aiming | null;
  /** The buttons. */
  children?: ReactNode;
}

export function ControlPanel({
  side,
  whose,
  portrait,
  title,
  hint,
  dice,
  isLarge,
  aiming,
  children,
}: ControlPanelProps): ReactNode {
  return (
    <section
      className={clsx(panels.panel, styles.controlPanel, isLarge && styles.large)}
      style={{ "--side": SIDE_COLOURS[side].main, "--tint": TINTS[side] }}
      aria-label={PANELS.controls}
    >
      {dice}
      <div className={styles.words} tabIndex={0}>
        <h2>
          <Portrait portrait={portrait} colour={SIDE_COLOURS[side].main} className={styles.face} />
          <small>{whose}</small> {title}
        </h2>
        <p role="status">{aiming?.isDrawn ? aimInWords(aiming.aim) : hint}</p>
      </div>
      <div className={styles.controls}>
        {aiming && (
          <label className={styles.slide}>
            {BUTTONS.slide}
            <input
              type="range"
              aria-label={BUTTONS.slideInFull}
              min={-1}
              max={1}
              step={0.1}
              value={aiming.aim.offset}
              onChange={({ target }) => aiming.slide(target.valueAsNumber)}
            />
          </label>
        )}
        {aiming && (
          <Button look="primary" data-next onClick={aiming.launch}>
            {BUTTONS.launch}
          </Button>
        )}
        {children}
      </div>
    </section>
  );
}
