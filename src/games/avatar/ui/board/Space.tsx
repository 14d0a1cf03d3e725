import clsx from "clsx";
import type { ReactNode } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { allOf } from "../../../../engine/words.ts";
import { objection } from "../../rules/choices.ts";
import { HOMETREE, type Place, placeName, RDA_TO_ATTACK_TREE, territoryOf } from "../../rules/pieces.ts";
import { type Action, activeWarrior, rdaOn } from "../../rules/state.ts";
import { Clearing } from "../art/Clearing.tsx";
import { RdaFigure } from "../art/figures.tsx";
import { Hometree, HOMETREE_COLOUR } from "../art/trees.tsx";
import { shadesOf } from "../shades.ts";
import styles from "./Space.module.css";
import { beatOf, keyOf, nextMark, type Table, useTable } from "../screen-context.ts";

const STAY = "Stay here";
const DANGER = RDA_TO_ATTACK_TREE - 1;

/** The place that an action points at, if it points at one. */
export function placeOf(action: Action): Place | null {
  if (action.type === "move") return action.to;
  return action.type === "choose" ? action.space : null;
}

/** Why the player cannot go to or choose this place, while it is their turn. */
function refusalAt({ scene, pieces, own, actions }: Table, place: Place): string | undefined {
  if (own === null || actions.length === 0 || (scene.phase === "action" && !scene.pending)) return undefined;
  const wanted: Action = scene.pending ? { type: "choose", space: place } : { type: "move", to: place };
  return objection(scene, pieces, own.seat, [], wanted);
}

function about({ scene }: Table, place: Place): string {
  if (place === HOMETREE) {
    return "The RDA never land here. Draw Woodsprites here, and start a turn here to move to any space.";
  }
  const tokens = rdaOn(scene, place);
  if (tokens === 0) return "No RDA are here. Stand here to draw a card.";
  const threat = tokens === DANGER ? "One more" : "A fourth";
  return `${tokens} RDA here. Stand here to battle them, or to draw a card. ${threat} attacks the Tree of Souls.`;
}

function Tokens({ space }: { space: number }): ReactNode {
  const { scene, event } = useTable();
  const tokens = rdaOn(scene, space);
  const here = event && "space" in event && event.space === space ? event : null;
  let leaving = here?.type === "tree-attacked" ? RDA_TO_ATTACK_TREE : 0;
  if (here?.type === "rda-defeated" || here?.type === "rda-removed") leaving = here.amount;
  return (
    <>
      {range(tokens + leaving).map((slot) => (
        <span
          key={slot}
          data-slot={slot}
          style={beatOf(here)}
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
        <span key={keyOf(here)} className={styles.flash} style={beatOf(here)} data-event={here.type} />
      )}
    </>
  );
}

/** `small` draws Hometree at the size of any other space. */
export function Space({ place, small = false }: { place: Place; small?: boolean }): ReactNode {
  const table = useTable();
  const { scene, pieces, players, own, actions, isCovered, explain } = table;
  const action = actions.find((candidate) => placeOf(candidate) === place);
  const territory = territoryOf(pieces, place);
  const land = territory === null ? null : at(pieces.territories, territory);
  const colour = land?.colour ?? HOMETREE_COLOUR;
  const name = placeName(pieces, place);
  const tokens = rdaOn(scene, place);
  const pawns = players
    .filter((_, seat) => scene.warriors[seat]?.place === place)
    .map((player) => player.name);
  const tell = (): void => {
    const text = [refusalAt(table, place), about(table, place)].filter(Boolean).join(" ");
    explain({ title: name, text });
  };
  const staying = action?.type === "move" && place === activeWarrior(scene).place;
  const facts = [name, staying && STAY, tokens > 0 && `${tokens} RDA`, land?.name, allOf(pawns)].filter(
    Boolean,
  );

  return (
    <button
      type="button"
      aria-label={facts.join(", ")}
      aria-description={action && "You can choose this space"}
      data-offered={action && ""}
      {...nextMark(action !== undefined && !isCovered)}
      className={clsx(
        styles.space,
        land === null && (small ? styles.smallHome : styles.home),
        tokens >= DANGER && styles.danger,
        !action && actions.some((other) => placeOf(other) !== null) && styles.closed,
      )}
      style={shadesOf(colour)}
      onClick={() => (action ? own?.act(action) : tell())}
    >
      {territory === null ? <Hometree /> : <Clearing territory={territory} colour={colour} variant={place} />}
      <span className={styles.ring} />
      {territory !== null && <Tokens space={place} />}
      <span className={styles.name}>{staying ? STAY : name}</span>{" "}
      {tokens > 0 && <b className={styles.count}>{tokens >= DANGER ? `${tokens}!` : tokens}</b>}
    </button>
  );
}
