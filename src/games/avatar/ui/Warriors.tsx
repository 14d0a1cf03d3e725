import clsx from "clsx";
import type { ReactNode } from "react";
import { at, range } from "../../../engine/lists.ts";
import { symbolsOf } from "../rules/challenges.ts";
import { POINTS_TO_WIN } from "../rules/pieces.ts";
import { teamPoints } from "../rules/winning.ts";
import { WarriorFigure } from "./art/figures.tsx";
import { Icon, type IconName } from "./art/Icon.tsx";
import { warriorWords } from "./inWords.ts";
import { emblemOf, faceIcon } from "./pictograms.ts";
import { colourOf, keyOf, type Table, useTable } from "./table.ts";
import styles from "./Warriors.module.css";

function gainIn(event: NonNullable<Table["event"]>): { icon: IconName; amount: number } | null {
  switch (event.type) {
    case "rda-defeated":
      return { icon: "point", amount: event.amount };
    case "challenge-completed":
      return { icon: "point", amount: 1 };
    case "woodsprites-drawn":
      return { icon: "woodsprite", amount: event.amount };
    case "card-drawn":
      return { icon: "card", amount: 1 };
    default:
      return null;
  }
}

function WarriorPanel({ seat }: { seat: number }): ReactNode {
  const { scene, pieces, players, event, own, shared, explain } = useTable();
  const warrior = at(scene.warriors, seat);
  const { name } = at(players, seat);
  const symbols = symbolsOf(pieces, warrior);
  const gain = event && "seat" in event && event.seat === seat ? gainIn(event) : null;
  const text = warriorWords(pieces, warrior);
  const pips =
    scene.teamGoal === null
      ? warrior.points
      : Math.floor((teamPoints(scene) / scene.teamGoal) * POINTS_TO_WIN);

  return (
    <button
      type="button"
      aria-label={`${name}: ${text}`}
      aria-current={seat === scene.active}
      className={clsx(styles.warrior, warrior.resigned && styles.resigned)}
      style={{ "--hue": colourOf(pieces, seat) }}
      onClick={() => explain({ title: name, text })}
    >
      <span className={styles.portrait}>
        <WarriorFigure />
      </span>
      <span className={styles.name}>
        <Icon name={emblemOf(seat)} />
        <span>{name}</span>
        {own?.seat === seat && !shared && <small>you</small>}
      </span>
      <span className={styles.points}>{warrior.points}</span>
      <span className={styles.track}>
        {range(POINTS_TO_WIN).map((point) => (
          <i key={point} className={clsx(point < pips && styles.scored)} />
        ))}
      </span>
      <span className={styles.holdings}>
        <span>
          <Icon name="woodsprite" />
          {warrior.woodsprites}
        </span>
        <span>
          <Icon name="card" />
          {warrior.handSize}
        </span>
        <span className={styles.powers}>
          {symbols.map((symbol) => (
            <Icon key={symbol} name={faceIcon(symbol)} />
          ))}
        </span>
      </span>
      {event && gain && (
        <span key={keyOf(event)} className={styles.gain}>
          +{gain.amount} <Icon name={gain.icon} />
        </span>
      )}
    </button>
  );
}

export function Warriors(): ReactNode {
  return useTable().players.map((_, seat) => <WarriorPanel key={seat} seat={seat} />);
}
