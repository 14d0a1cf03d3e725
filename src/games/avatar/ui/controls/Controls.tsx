import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { pendingEffect } from "../../rules/cards.ts";
import { labelOf } from "../../text/labels.ts";
import { HOMETREE } from "../../rules/pieces.ts";
import { type Action, activeWarrior, type Event, type Phase } from "../../rules/state.ts";
import { describe } from "../../text/log.ts";
import { effectWords } from "../../text/cards.ts";
import { Icon, type IconName } from "../art/Icon.tsx";
import { BattleFaces } from "../board/BattleFaces.tsx";
import styles from "./Controls.module.css";
import { emblemOf } from "../pictograms.ts";
import { shadesOf } from "../shades.ts";
import { colourOf, mustLook, nextMark, type Table, useTable } from "../screen-context.ts";

const STEPS: Record<Phase, string> = { invasion: "Invasion", movement: "Move", action: "Action" };

interface ButtonLook {
  icon: IconName;
  colour: string;
}

const BUTTONS: Partial<Record<Action["type"], ButtonLook>> = {
  "roll-invasion": { icon: "invasion", colour: "#ff7a5c" },
  battle: { icon: "battle", colour: "#ffb53d" },
  "draw-card": { icon: "card", colour: "#4fc9ba" },
  "draw-woodsprites": { icon: "woodsprite", colour: "#4fc9ba" },
  pass: { icon: "go", colour: "#6580b8" },
};

const STAY: ButtonLook = { icon: "visit", colour: "#6580b8" };

/** While a hand is put away it goes by what everyone can see, so that it gives no hand away. */
function mightPlay({ scene, pieces, actions, own }: Table): boolean {
  if (own?.secrets?.isShown !== false) return actions.some(({ type }) => type === "play");
  const { handSize, woodsprites } = activeWarrior(scene);
  return handSize > 0 && pieces.cards.some(({ cost }) => cost <= woodsprites);
}

function instruction(table: Table): string {
  const { scene, pieces } = table;
  if (mustLook(table)) return "Look at your cards, and play one.";
  const effect = pendingEffect(scene, pieces);
  if (effect && scene.pending) {
    return `${at(pieces.cards, scene.pending.card).name}: ${effectWords(pieces, effect)}.`;
  }
  switch (scene.phase) {
    case "invasion":
      return "Roll to see where the RDA land.";
    case "movement":
      return activeWarrior(scene).place === HOMETREE && scene.startedOnHometree
        ? "Touch any space to go there."
        : "Touch a lit space to move, or stay.";
    case "action":
      return mightPlay(table) ? "Cards first? Your action ends the turn." : "Your action ends the turn.";
  }
}

function ActionButton({ action, button }: { action: Action; button: ButtonLook }): ReactNode {
  const { scene, pieces, own, isCovered } = useTable();
  const isBattle = action.type === "battle";
  const label = action.type === "roll-invasion" ? "Roll invasion" : labelOf(scene, pieces, action);
  return (
    <button
      type="button"
      className={styles.action}
      data-type={action.type}
      {...nextMark(!isCovered)}
      style={shadesOf(button.colour)}
      onClick={() => own?.act(action)}
    >
      <Icon name={isBattle && scene.secondDie ? "dice" : button.icon} />
      <span>
        {isBattle ? `Battle${scene.secondDie ? ", two dice" : ""}` : label}
        {isBattle && <BattleFaces pieces={pieces} warrior={activeWarrior(scene)} />}
      </span>
    </button>
  );
}

/** Whose turn it is, what just happened, and the buttons for all that is not a space or a card. */
export function Controls({ past }: { past: Event[] }): ReactNode {
  const table = useTable();
  const { scene, pieces, players, event, own, actions, shared } = table;
  const mine = own?.seat === scene.active && !shared;
  // A die that is still tumbling keeps its result to itself, and a shared device keeps draws secret.
  const told = [...past.slice(-3), ...(event && !event.type.endsWith("-rolled") ? [event] : [])];
  const news = told
    .map((each) => describe(each.type === "card-drawn" && shared ? { ...each, card: null } : each, table))
    .findLast(Boolean);
  const staying = actions.find(
    (action) => action.type === "move" && action.to === activeWarrior(scene).place,
  );
  const isAsked = actions.length > 0 || mustLook(table);
  const hasButtons = staying !== undefined || actions.some(({ type }) => type in BUTTONS);

  return (
    <section
      aria-label="Turn"
      className={clsx(styles.controls, isAsked && styles.asked, hasButtons && styles.withButtons)}
      style={shadesOf(colourOf(pieces, scene.active))}
    >
      <div className={styles.heading}>
        <strong>
          <Icon name={emblemOf(scene.active)} />
          <span>
            {scene.outcome ? "The end" : mine ? "Your turn" : `${at(players, scene.active).name}'s turn`}
          </span>
        </strong>
        <ol className={styles.steps}>
          {Object.entries(STEPS).map(([phase, name]) => (
            <li key={phase} aria-current={phase === scene.phase && "step"}>
              {name}
            </li>
          ))}
        </ol>
      </div>
      <p className={styles.words}>{isAsked ? instruction(table) : news}</p>
      <div className={styles.actions}>
        {actions.map((action) => {
          const button = BUTTONS[action.type];
          return button && <ActionButton key={action.type} action={action} button={button} />;
        })}
        {staying && <ActionButton action={staying} button={STAY} />}
      </div>
    </section>
  );
}
