import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import type { Action, DeathStar } from "../../rules/state.ts";
import { seatColour } from "../looks.ts";
import { useTable } from "../table.ts";
import styles from "./Console.module.css";
import { CardButton } from "./Hand.tsx";

type Own = OwnSeat<DeathStar>;

export interface Call {
  own: Own;
  label: string;
  action: Action;
}

const OF_THE_TABLE = ["hear-intro", "skip-intro"];
const OF_ANY_SEAT = ["stop-tape", "answer", "decline", "stay"];
const ANSWERS = ["take", "discard", "choose"];

function callsOf(own: Own, types: string[]): Call[] {
  return own.moves.filter(({ action }) => types.includes(action.type)).map((move) => ({ own, ...move }));
}

/** The moves that are neither on the board, the die nor the hand of the seat in front. */
export function calls(seats: Own[], front: Own): Call[] {
  const others = seats.filter((own) => own !== front);
  return [
    ...callsOf(front, OF_THE_TABLE),
    ...seats.flatMap((own) => callsOf(own, OF_ANY_SEAT)),
    ...others.flatMap((own) => callsOf(own, ["play", "roll"])),
  ];
}

/** The cards or players that a choice offers. */
export function answers(own: Own): Call[] {
  return callsOf(own, ANSWERS);
}

export function CallButton({ own, label, action, named }: Call & { named: boolean }): ReactNode {
  const { players } = useTable();
  const tag = (seat: number): ReactNode => (
    <i style={{ color: seatColour(seat) }}>{at(players, seat).name}: </i>
  );
  const press = (): void => own.act(action);
  if ("card" in action) {
    const holder = action.type === "take" ? action.from : own.seat;
    const spoken = named ? `${at(players, own.seat).name}: ${label}` : label;
    return <CardButton name={action.card} seat={own.seat} tag={tag(holder)} label={spoken} onPress={press} />;
  }
  const subject = action.type === "choose" ? action.seat : own.seat;
  return (
    <button
      type="button"
      data-next
      className={clsx(styles.call, styles[action.type])}
      style={{ "--seat": seatColour(subject) }}
      onClick={press}
    >
      {named && !OF_THE_TABLE.includes(action.type) && action.type !== "choose" && tag(own.seat)}
      {action.type === "choose" ? at(players, subject).name : label}
    </button>
  );
}
