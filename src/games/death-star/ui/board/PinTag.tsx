import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import type { Size } from "../../../../widgets/layout/Measured.tsx";
import type { Prospect } from "../../text/prospects.ts";
import { BOARD } from "../../text/screen.ts";
import styles from "./Pins.module.css";
import type { Box } from "./place-tags.ts";

/** As shares of the size of the text. */
const LETTER_WIDTH = 0.54;
const LINE_HEIGHT = 1.1;
const PADDING = { across: 0.9, down: 0.4 };
/** In letters. A longer headline is broken at the space nearest its middle. */
const LONGEST_LINE = 10;

function linesOf(headline: string): string[] {
  const spaces = [...headline.matchAll(/ /g)].map(({ index }) => index);
  const offCentre = (index: number): number => Math.abs(index - headline.length / 2);
  const [cut] = spaces.toSorted((a, b) => offCentre(a) - offCentre(b));
  if (cut === undefined || headline.length <= LONGEST_LINE) return [headline];
  return [headline.slice(0, cut), headline.slice(cut + 1)];
}

export function tagSize({ headline, warning }: Prospect, fontSize: number): Size {
  const lines = [...linesOf(headline), ...(warning ? [BOARD.danger] : [])];
  const letters = Math.max(...lines.map(({ length }) => length));
  return {
    width: Math.ceil((letters * LETTER_WIDTH + PADDING.across) * fontSize),
    height: Math.ceil((lines.length * LINE_HEIGHT + PADDING.down) * fontSize),
  };
}

interface PinTagProps {
  prospect: Prospect;
  box: Box;
  pin: Box;
  fontSize: number;
}

/** The words beside a pin. They are part of its button, so a touch on them makes the same move. */
export function PinTag({ prospect, box, pin, fontSize }: PinTagProps): ReactNode {
  return (
    <b
      className={clsx(styles.tag, prospect.gain && styles.gain)}
      style={{ ...box, left: box.left - pin.left, top: box.top - pin.top, fontSize }}
    >
      {linesOf(prospect.headline).map((line) => (
        <Fragment key={line}>
          <bdi>{line}</bdi>{" "}
        </Fragment>
      ))}
      {prospect.warning && <em>{BOARD.danger}</em>}
    </b>
  );
}
