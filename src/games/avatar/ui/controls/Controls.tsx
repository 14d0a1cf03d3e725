import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { pendingEffect } from "../../rules/cards.ts";
import { labelOf } from "../../text/labels.ts";
import { HOMETREE } from "../../rules/pieces.ts";
import { type Action, activeWarrior, type Event, type Phase } from "../../rules/state.ts";
import { describe } from "../../text/log.ts";
import { effectText } from "../../text/cards.ts";
import { Icon, type IconName } from "../art/Icon.tsx";
import { BattleFaces } from "../board/BattleFaces.tsx";
import styles from "./Controls.module.css";
import { emblemOf } from "../pictograms.ts";
import { shadesOf } from "../shades.ts";
import { colourOf, mustLook, nextMoveAttribute, type ScreenValue, useScreen } from "../screen-context.ts";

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
function mightPlay({ state, pieces, actions, own }: ScreenValue): boolean {
  if (own?.secrets?.isShown !== false) return actions.some(({ type }) => type === "play");
  const { handSize, woodsprites } = activeWarrior(state);
  return handSize > 0 && pieces.cards.some(({ cost }) => cost <= woodsprites);
}

function instruction(screen: ScreenValue): string {
  const { state, pieces } = screen;
  if (mustLook(screen)) return "Look at your cards, and play one.";
  const effect = pendingEffect(state, pieces);
  if (effect && state.pending) {
    return `${at(pieces.cards, state.pending.card).name}: ${effectText(pieces, effect)}.`;
  }
  switch (state.phase) {
    case "invasion":
      return "Roll to see where the RDA land.";
    case "movement":
      return activeWarrior(state).place === HOMETREE && state.startedOnHometree
        ? "Touch any space to go there."
        : "Touch a lit space to move, or stay.";
    case "action":
      return mightPlay(screen) ? "Cards first? Your action ends the turn." : "Your action ends the turn.";
  }
}

function ActionButton({ action, button }: { action: Action; button: ButtonLook }): ReactNode {
  const { state, pieces, own, isCovered } = useScreen();
  const isBattle = action.type === "battle";
  const label = action.type === "roll-invasion" ? "Roll invasion" : labelOf(state, pieces, action);
  return (
    <button
      type="button"
      className={styles.action}
      data-type={action.type}
      {...nextMoveAttribute(!isCovered)}
      style={shadesOf(button.colour)}
      onClick={() => own?.act(action)}
    >
      <Icon name={isBattle && state.secondDie ? "dice" : button.icon} />
      <span>
        {isBattle ? `Battle${state.secondDie ? ", two dice" : ""}` : label}
        {isBattle && <BattleFaces pieces={pieces} warrior={activeWarrior(state)} />}
      </span>
    </button>
  );
}

/** Whose turn it is, what just happened, and the buttons for all that is not a space or a card. */
export function Controls({ past }: { past: Event[] }): ReactNode {
  const screen = useScreen();
  const { state, pieces, players, event, own, actions, shared } = screen;
  const mine = own?.seat === state.active && !shared;
  // A die that is still tumbling keeps its result to itself, and a shared device keeps draws secret.
  const told = [...past.slice(-3), ...(event && !event.type.endsWith("-rolled") ? [event] : [])];
  const news = told
    .map((each) => describe(each.type === "card-drawn" && shared ? { ...each, card: null } : each, screen))
    .findLast(Boolean);
  const staying = actions.find(
    (action) => action.type === "move" && action.to === activeWarrior(state).place,
  );
  const isAsked = actions.length > 0 || mustLook(screen);
  const hasButtons = staying !== undefined || actions.some(({ type }) => type in BUTTONS);

  return (
    <section
      aria-label="Turn"
      className={clsx(styles.controls, isAsked && styles.asked, hasButtons && styles.withButtons)}
      style={shadesOf(colourOf(pieces, state.active))}
    >
      <div className={styles.heading}>
        <strong>
          <Icon name={emblemOf(state.active)} />
          <span>
            {state.outcome ? "The end" : mine ? "Your turn" : `${at(players, state.active).name}'s turn`}
          </span>
        </strong>
        <ol className={styles.steps}>
          {Object.entries(STEPS).map(([phase, name]) => (
            <li key={phase} aria-current={phase === state.phase && "step"}>
              {name}
            </li>
          ))}
        </ol>
      </div>
      <p className={styles.words}>{isAsked ? instruction(screen) : news}</p>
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
