import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { Face } from "../Face.tsx";
import { Glyph } from "../glyphs.tsx";
import { seatColour } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import { Card } from "./Card.tsx";
import styles from "./Controls.module.css";
import type { Offer } from "./offers.ts";
import { CONTROLS, HAND } from "../../text/screen.ts";

interface OfferButtonProps extends Offer {
  /** Whether to say whose move it is, on a device with several seats. */
  isNamed: boolean;
  afterPress?: (() => void) | undefined;
}

export function OfferButton({ own, label, action, isNamed, afterPress }: OfferButtonProps): ReactNode {
  const { players } = useScreenContext();
  const press = (): void => {
    own.act(action);
    afterPress?.();
  };
  if ("card" in action) {
    const owner = isNamed ? own.seat : undefined;
    const holder = action.type === "take" ? action.from : owner;
    return (
      <Card
        name={action.card}
        seat={own.seat}
        holder={holder}
        verb={HAND.verbs[action.type]}
        onPress={press}
      />
    );
  }
  const subject = action.type === "choose" ? action.seat : own.seat;
  const { name } = at(players, subject);
  const texts: Partial<Record<Offer["action"]["type"], string>> = {
    choose: name,
    roll: CONTROLS.roll,
    decline: CONTROLS.decline,
  };
  return (
    <button
      type="button"
      data-next
      className={clsx(styles.call, styles[action.type])}
      style={{ "--seat": seatColour(subject) }}
      onClick={press}
    >
      {isNamed && action.type !== "choose" && <small>{name} </small>}
      <span>
        {action.type === "choose" && <Face seat={subject} />}
        {action.type === "roll" && <Glyph name="die" />}
        {action.type === "stop-tape" && <Glyph name="square" />}
        {texts[action.type] ?? label}
      </span>
    </button>
  );
}
