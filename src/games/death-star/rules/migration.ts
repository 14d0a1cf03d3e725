import type { Game } from "../../../engine/game.ts";
import type { DeathStar, Event, PlayerState, Question, State } from "./state.ts";
import type { Effect } from "./vocabulary.ts";

type EffectV1 = Effect | { type: "draw-force" };
type ChoiceV1 = Question & { seat: number; then: EffectV1[] };

/**
 * Version 1 counted neither chains nor effects, let a card be played any number of times in a turn, and never
 * changed the tape's speed.
 */
interface StateV1 extends Omit<
  State,
  "players" | "choices" | "chains" | "justPlayed" | "effectCount" | "fit"
> {
  players: Omit<PlayerState, "heldBack">[];
  choices: ChoiceV1[];
}

/** Version 1 wrote a space's card as a plain draw. Nothing else could follow the start of a fight. */
function migrateEffect(effect: EffectV1, { kind }: ChoiceV1): Effect {
  if (effect.type === "draw-force") return { type: "use-space", deck: "force" };
  return kind === "opponent" || kind === "duel" ? { type: "use-space", deck: "data" } : effect;
}

export const migrate: Game<DeathStar>["migrate"] = {
  state: (state: StateV1): State => ({
    ...state,
    players: state.players.map((player) => ({ ...player, heldBack: [] })),
    choices: state.choices.map((choice) => ({
      ...choice,
      then: choice.then.map((effect) => migrateEffect(effect, choice)),
      chain: 0,
    })),
    chains: [0],
    justPlayed: [],
    effectCount: 0,
    fit: null,
  }),
  event: (event: Event): Event => event,
};
