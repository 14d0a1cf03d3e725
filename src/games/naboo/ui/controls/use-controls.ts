import { startTransition, useMemo, useRef, useState } from "react";
import type { Move } from "../../../../engine/referee.ts";
import type { OwnSeat, ScreenProps } from "../../../../widgets/screen.ts";
import type { Aim } from "../../physics/aim.ts";
import { boardOf } from "../../rules/board.ts";
import type { Action, Naboo, RuleConfig, State } from "../../rules/state.ts";
import type { MarkedPlace, Place } from "../board/places.ts";
import { type Aiming, TURNING, useAiming } from "../board/use-aiming.ts";
import { useSharedAim } from "../board/use-live-aim.ts";
import { markedPlacesOf, placeOfMove } from "./marked-places.ts";

export interface Controls {
  config: RuleConfig;
  /** The seat on this device that can act now. */
  own: OwnSeat<Naboo> | undefined;
  moves: Move<Action>[];
  act: (action: Action) => void;
  /** The place last touched without making a move. */
  asked: Place | null;
  ask: (place: Place | null) => void;
  /** Whether the player is choosing the target of an assisted shot. */
  isAssisting: boolean;
  setAssisting: (isAssisting: boolean) => void;
  /** A move has been sent, and the marked places stay as they were until it is answered. */
  isWaiting: boolean;
  places: MarkedPlace[];
  aiming: Aiming | null;
  aim: Aim;
}

interface Sent {
  view: State;
  moves: Move<Action>[];
  action: Action;
}

/** The same for two views in which the same thing is being decided. */
function decisionIn({ turns, phase }: State): string {
  return `${turns} ${JSON.stringify(phase)}`;
}

/** A pick leaves the same move to be made, so it counts as unanswered until there are moves again. */
function isUnanswered({ view: before, action }: Sent, view: State): boolean {
  if (action.type === "pick") return view.turns === before.turns && view.phase.name === "move";
  return decisionIn(before) === decisionIn(view);
}

/**
 * Wires touches, pulls and keys to the seat that can act. What a press changes is a transition, so that the press is
 * painted before the screen is redrawn. A pull is followed at once.
 */
export function useControls({ pieces, options, view, event, seats }: ScreenProps<Naboo>): Controls {
  const board = useMemo(() => boardOf(pieces), [pieces]);
  const [question, setQuestion] = useState<{ about: Place | null; view: State } | null>(null);
  const [assistedDecision, setAssistedDecision] = useState<string | null>(null);
  // Not state: it matters only once the moves are taken away, which redraws the screen anyway.
  const lastSent = useRef<Sent | null>(null);
  const sent = lastSent.current;
  const own = seats.find(({ moves }) => moves.length > 0);
  const moves = own?.moves ?? [];
  const waiting = !own && !event && sent && isUnanswered(sent, view) ? sent : null;
  const asked = question?.view === view ? question.about : null;
  const isShot = view.phase.name === "wall" || view.phase.name === "launch";
  const isAssisting = (own !== undefined || waiting !== null) && assistedDecision === decisionIn(view);

  function act(action: Action): void {
    lastSent.current = { view, moves, action };
    startTransition(() => setQuestion(null));
    own?.act(action);
  }

  const { name } = view.phase;
  const canShoot = own && !isAssisting && isShot;
  const fire = canShoot ? (aim: Aim) => act({ type: "shoot", ...aim }) : null;
  const aiming = useAiming(name === "wall" ? TURNING.wall : TURNING.figures, fire);
  // Once the shot is sent, other screens keep the arm drawn until it arrives.
  const isToShoot = isShot && sent?.view !== view;
  useSharedAim(fire && aiming, isToShoot ? own?.preview : undefined);
  const touched = waiting ? placeOfMove(waiting.view, waiting.action) : asked;
  return {
    config: { board, options },
    own,
    moves,
    act,
    asked,
    ask: (about) => startTransition(() => setQuestion({ about, view })),
    isAssisting,
    setAssisting(isOn) {
      startTransition(() => {
        setAssistedDecision(isOn ? decisionIn(view) : null);
        setQuestion(null);
      });
    },
    isWaiting: waiting !== null,
    places: markedPlacesOf(board, waiting?.view ?? view, {
      moves: waiting?.moves ?? moves,
      isAssisting,
      touched,
      act,
    }),
    aiming: fire && aiming,
    aim: aiming.aim,
  };
}
