import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { Portrait } from "../../../../widgets/Portrait.tsx";
import { mightPlayCard, pendingEffect } from "../../rules/cards.ts";
import { labelOf } from "../../text/labels.ts";
import { HOMETREE } from "../../rules/pieces.ts";
import { type Action, activeWarrior, type Event } from "../../rules/state.ts";
import { describe } from "../../text/log.ts";
import { effectText } from "../../text/cards.ts";
import { TURN } from "../../text/screen.ts";
import { Icon, type IconName } from "../art/Icon.tsx";
import { BattleFaces } from "../board/BattleFaces.tsx";
import styles from "./Controls.module.css";
import { emblemOf } from "../pictograms.ts";
import { shadesOf } from "../shades.ts";
import { colourOf, mustLook, nextMoveAttribute, type ScreenValue, useScreen } from "../screen-context.ts";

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
  return mightPlayCard(state, pieces);
}

function instruction(screen: ScreenValue): string {
  const { state, pieces } = screen;
  if (mustLook(screen)) return TURN.lookAtCards;
  const effect = pendingEffect(state, pieces);
  if (effect && state.pending) {
    return TURN.effect(at(pieces.cards, state.pending.card).name, effectText(pieces, effect));
  }
  switch (state.phase) {
    case "invasion":
      return TURN.roll;
    case "movement":
      return activeWarrior(state).place === HOMETREE && state.startedOnHometree
        ? TURN.moveAnywhere
        : TURN.move;
    case "action":
      return mightPlay(screen) ? TURN.cardsFirst : TURN.act;
  }
}

function ActionButton({ action, button }: { action: Action; button: ButtonLook }): ReactNode {
  const { state, pieces, own, isCovered } = useScreen();
  const isBattle = action.type === "battle";
  const label = action.type === "roll-invasion" ? TURN.rollButton : labelOf(state, pieces, action);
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
        {isBattle ? TURN.battleButton(state.secondDie) : label}
        {isBattle && <BattleFaces pieces={pieces} warrior={activeWarrior(state)} />}
      </span>
    </button>
  );
}

/** The button for an action that has one. */
export function ButtonFor({ action }: { action: Action }): ReactNode {
  const button = BUTTONS[action.type];
  return button && <ActionButton action={action} button={button} />;
}

/** Whose turn it is, what just happened, and the buttons for all that is not a space or a card. */
export function Controls({ past }: { past: Event[] }): ReactNode {
  const screen = useScreen();
  const { state, pieces, players, event, own, actions, shared } = screen;
  const mine = own?.seat === state.active && !shared;
  // A roll is not described while its die still tumbles, nor a drawn card named on a shared device.
  const recent = [...past.slice(-3), ...(event && !event.type.endsWith("-rolled") ? [event] : [])];
  const latest = recent
    .map((each) => describe(each.type === "card-drawn" && shared ? { ...each, card: null } : each, screen))
    .findLast(Boolean);
  const staying = actions.find(
    (action) => action.type === "move" && action.to === activeWarrior(state).place,
  );
  const isAsked = actions.length > 0 || mustLook(screen);
  const hasButtons = staying !== undefined || actions.some(({ type }) => type in BUTTONS);

  return (
    <section
      aria-label={TURN.label}
      className={clsx(styles.controls, isAsked && styles.asked, hasButtons && styles.withButtons)}
      style={shadesOf(colourOf(pieces, state.active))}
    >
      <div className={styles.heading}>
        <strong>
          <Portrait portrait={at(players, state.active).portrait} className={styles.face} />
          <Icon name={emblemOf(state.active)} />
          <span>
            {state.outcome ? TURN.ended : mine ? TURN.yours : TURN.of(at(players, state.active).name)}
          </span>
        </strong>
        <ol className={styles.steps}>
          {Object.entries(TURN.steps).map(([phase, name]) => (
            <li key={phase} aria-current={phase === state.phase && "step"}>
              {name}
            </li>
          ))}
        </ol>
      </div>
      <p className={styles.words}>{isAsked ? instruction(screen) : latest}</p>
      <div className={styles.actions}>
        {actions.map((action) => action.type in BUTTONS && <ButtonFor key={action.type} action={action} />)}
        {staying && <ActionButton action={staying} button={STAY} />}
      </div>
    </section>
  );
}
