import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import { dataCard } from "../../rules/cards.ts";
import { usesInnerHalf } from "../../rules/mission.ts";
import { whyNotPlay } from "../../rules/refusals.ts";
import type { DeathStar, Scene } from "../../rules/state.ts";
import { playerAt } from "../../rules/table.ts";
import { Glyph } from "../glyphs.tsx";
import { cardLook } from "../looks.ts";
import { useTable } from "../table.ts";
import styles from "./Console.module.css";

interface CardProps {
  name: string;
  /** Whose half of a split card is read. */
  seat: Seat;
  copies?: number;
  /** A word above the name, such as whose card it is. */
  tag?: ReactNode;
  /** Set if pressing it does something. */
  label?: string;
  onPress: () => void;
}

function cardText(scene: Scene, seat: Seat, name: string): string {
  const { outer, inner } = dataCard(scene, name);
  return (inner && usesInnerHalf(scene, seat) ? inner : outer).text;
}

export function CardButton({ name, seat, copies = 1, tag, label, onPress }: CardProps): ReactNode {
  const { scene } = useTable();
  const card = dataCard(scene, name);
  const look = cardLook(scene.station.pieces, card);
  return (
    <button
      type="button"
      className={clsx(styles.card, label && styles.live, card.kind === "key" && styles.key)}
      style={{ "--tint": look.colour }}
      aria-label={label}
      data-next={label && true}
      onClick={onPress}
    >
      <Glyph {...look} />
      <span>
        <b>
          {tag}
          {name}
          {copies > 1 && ` ×${copies}`}
        </b>
        <small>{cardText(scene, seat, name)}</small>
      </span>
    </button>
  );
}

/** A seat's Data Cards. Those that can be played now come first, and glow. */
export function Hand({ own }: { own: OwnSeat<DeathStar> }): ReactNode {
  const { scene, explain } = useTable();
  const { cards } = playerAt(scene, own.seat);
  const moveFor = (name: string): OwnSeat<DeathStar>["moves"][number] | undefined =>
    own.moves.find(({ action }) => action.type === "play" && action.card === name);
  const names = [...new Set(cards)].sort((a, b) => Number(!moveFor(a)) - Number(!moveFor(b)));
  if (names.length === 0) return <p className={styles.empty}>No Data Cards yet</p>;

  return names.map((name) => {
    const move = moveFor(name);
    const lines = (): string[] => [cardText(scene, own.seat, name), whyNotPlay(scene, own.seat, name)];
    return (
      <CardButton
        key={name}
        name={name}
        seat={own.seat}
        copies={cards.filter((card) => card === name).length}
        label={move?.label}
        onPress={() => (move ? own.act(move.action) : explain({ title: name, lines: lines() }))}
      />
    );
  });
}
