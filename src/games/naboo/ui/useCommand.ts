import { useMemo, useState } from "react";
import type { Move } from "../../../engine/referee.ts";
import type { OwnSeat, ScreenProps } from "../../../widgets/screen.ts";
import type { Aim } from "../physics/aim.ts";
import type { Battle } from "../rules/armies.ts";
import { boardOf } from "../rules/board.ts";
import type { Action, Naboo, State } from "../rules/shapes.ts";
import { type Asked, spotsOf } from "./spots.ts";
import type { Spot } from "./stage/Hotspots.tsx";
import { type Aiming, TURNING, useAiming } from "./stage/useAiming.ts";

interface Command {
  battle: Battle;
  /** The seat on this device that can act now. */
  own: OwnSeat<Naboo> | undefined;
  moves: Move<Action>[];
  act: (action: Action) => void;
  asked: Asked | null;
  spots: Spot[];
  aiming: Aiming | null;
  aim: Aim;
}

/** Wires touches, pulls and keys to the seat that can act. */
export function useCommand({ pieces, options, view, seats }: ScreenProps<Naboo>): Command {
  const board = useMemo(() => boardOf(pieces), [pieces]);
  const [question, setQuestion] = useState<{ about: Asked; view: State } | null>(null);
  const asked = question?.view === view ? question.about : null;
  const own = seats.find(({ moves }) => moves.length > 0);
  const moves = own?.moves ?? [];
  const act = (action: Action): void => own?.act(action);
  const ask = (about: Asked): void => setQuestion({ about, view });

  const { name } = view.phase;
  const fire =
    own && (name === "wall" || name === "launch") ? (aim: Aim) => act({ type: "shoot", ...aim }) : null;
  const aiming = useAiming(name === "wall" ? TURNING.wall : TURNING.figures, fire);
  const spots = spotsOf(board, view, { moves, asked, act, ask });
  return {
    battle: { board, options },
    own,
    moves,
    act,
    asked,
    spots,
    aiming: fire && aiming,
    aim: aiming.aim,
  };
}
