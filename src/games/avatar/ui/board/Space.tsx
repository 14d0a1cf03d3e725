import clsx from "clsx";
import type { ReactNode } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { allOf } from "../../../../engine/words.ts";
import { check } from "../../rules/check.ts";
import { HOMETREE, type Place, placeName, RDA_TO_ATTACK_TREE, territoryOf } from "../../rules/pieces.ts";
import { type Action, activeWarrior, rdaOn } from "../../rules/state.ts";
import { SPACE } from "../../text/screen.ts";
import { Clearing } from "../art/Clearing.tsx";
import { RdaFigure } from "../art/figures.tsx";
import { Hometree, HOMETREE_COLOUR } from "../art/trees.tsx";
import { shadesOf } from "../shades.ts";
import styles from "./Space.module.css";
import {
  eventTimeStyle,
  animationKey,
  nextMoveAttribute,
  type ScreenValue,
  useScreen,
} from "../screen-context.ts";

const DANGER = RDA_TO_ATTACK_TREE - 1;

/** The place that an action points at, if it points at one. */
export function placeOf(action: Action): Place | null {
  if (action.type === "move") return action.to;
  return action.type === "choose" ? action.space : null;
}

/** Why the player cannot go to or choose this place, while it is their turn. */
function refusalAt({ state, pieces, own, actions }: ScreenValue, place: Place): string | undefined {
  if (own === null || actions.length === 0 || (state.phase === "action" && !state.pending)) return undefined;
  const wanted: Action = state.pending ? { type: "choose", space: place } : { type: "move", to: place };
  return check(state, pieces, own.seat, [], wanted);
}

function about({ state }: ScreenValue, place: Place): string {
  if (place === HOMETREE) {
    return SPACE.hometree;
  }
  const tokens = rdaOn(state, place);
  if (tokens === 0) return SPACE.empty;
  return `${SPACE.invaded(tokens)} ${tokens === DANGER ? SPACE.nextAttacks : SPACE.fourthAttacks}`;
}

function Tokens({ space }: { space: number }): ReactNode {
  const { state, event } = useScreen();
  const tokens = rdaOn(state, space);
  const here = event && "space" in event && event.space === space ? event : null;
  let leaving = here?.type === "tree-attacked" ? RDA_TO_ATTACK_TREE : 0;
  if (here?.type === "rda-defeated" || here?.type === "rda-removed") leaving = here.amount;
  return (
    <>
      {range(tokens + leaving).map((slot) => (
        <span
          key={slot}
          data-slot={slot}
          style={eventTimeStyle(here)}
          className={clsx(
            styles.token,
            slot >= tokens && styles.leaving,
            slot === tokens - 1 && here?.type === "rda-landed" && styles.landing,
          )}
        >
          <RdaFigure />
        </span>
      ))}
      {here && here.type !== "first-player-rolled" && (
        <span
          key={animationKey(here)}
          className={styles.flash}
          style={eventTimeStyle(here)}
          data-event={here.type}
        />
      )}
    </>
  );
}

/** `small` draws Hometree at the size of any other space. */
export function Space({ place, small = false }: { place: Place; small?: boolean }): ReactNode {
  const screen = useScreen();
  const { state, pieces, players, own, actions, isCovered, explain } = screen;
  const action = actions.find((candidate) => placeOf(candidate) === place);
  const territory = territoryOf(pieces, place);
  const land = territory === null ? null : at(pieces.territories, territory);
  const colour = land?.colour ?? HOMETREE_COLOUR;
  const name = placeName(pieces, place);
  const tokens = rdaOn(state, place);
  const pawns = players
    .filter((_, seat) => state.warriors[seat]?.place === place)
    .map((player) => player.name);
  const explainSpace = (): void => {
    const text = [refusalAt(screen, place), about(screen, place)].filter(Boolean).join(" ");
    explain({ title: name, text });
  };
  const staying = action?.type === "move" && place === activeWarrior(state).place;
  const facts = [
    name,
    staying && SPACE.stay,
    tokens > 0 && SPACE.tokens(tokens),
    land?.name,
    allOf(pawns),
  ].filter(Boolean);

  return (
    <button
      type="button"
      aria-label={facts.join(", ")}
      aria-description={action && SPACE.offered}
      data-offered={action && ""}
      {...nextMoveAttribute(action !== undefined && !isCovered)}
      className={clsx(
        styles.space,
        land === null && (small ? styles.smallHome : styles.home),
        tokens >= DANGER && styles.danger,
        !action && actions.some((other) => placeOf(other) !== null) && styles.closed,
      )}
      style={shadesOf(colour)}
      onClick={() => (action ? own?.act(action) : explainSpace())}
    >
      {territory === null ? <Hometree /> : <Clearing territory={territory} colour={colour} variant={place} />}
      <span className={styles.ring} />
      {territory !== null && <Tokens space={place} />}
      <span className={styles.name}>{staying ? SPACE.stay : name}</span>{" "}
      {tokens > 0 && <b className={styles.count}>{tokens >= DANGER ? `${tokens}!` : tokens}</b>}
    </button>
  );
}
