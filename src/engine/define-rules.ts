import jsonPatch from "fast-json-patch";
import type { Rules, GameTypes, Tagged } from "./game.ts";
import { at, range } from "./lists.ts";
import { capitalised } from "./words.ts";

/** `Members`, which may be left out only if their default, of type `Default`, will do for a `Needed`. */
export type OptionalIfFits<Default, Needed, Members> = [Default] extends [Needed]
  ? Partial<Members>
  : Members;

type RequiredRule = "setup" | "legalActions" | "apply" | "view" | "resign" | "outcome" | "turnCounter";

/**
 * The rules as a game writes them. `view` has no default, so that no secret is shown by an oversight. A view that
 * is not a whole state needs `sampleState`.
 */
export type RulesDefinition<S extends GameTypes> = Pick<Rules<S>, RequiredRule> &
  Partial<Rules<S>> &
  OptionalIfFits<S["view"], S["state"], Pick<Rules<S>, "sampleState">> &
  OptionalIfFits<S["edition"], S["pieces"], Pick<Rules<S>, "pieces">>;

/** `{ type: "move-to", space: 3 }` is "Move to: space 3". */
function labelFromFields({ type, ...fields }: Tagged): string {
  const name = capitalised(type.replaceAll("-", " "));
  const details = Object.entries(fields).map(
    ([key, value]) => `${key} ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  return details.length > 0 ? `${name}: ${details.join(", ")}` : name;
}

export function withRuleDefaults(given: RulesDefinition<GameTypes>, edition: object, players: number): Rules {
  const seats = range(players);
  return {
    pieces: edition,
    waitingOn: (state) => seats.filter((seat) => given.legalActions(state, seat).length > 0),
    check(state, seat, action) {
      const listed = given.legalActions(state, seat);
      if (listed.length === 0) return "You have no move to make now.";
      const isListed = listed.some((legal) => jsonPatch.compare(legal, action).length === 0);
      return isListed ? undefined : "That move is not allowed now.";
    },
    sampleState: (view) => structuredClone(view),
    copy: (state) => structuredClone(state),
    label: (_state, _seat, action) => labelFromFields(action),
    defaultAction: (state, seat) => at(given.legalActions(state, seat), 0),
    ...given,
  };
}
