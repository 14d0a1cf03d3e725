import type { ReactNode } from "react";
import { at } from "../../../engine/lists.ts";
import { ShownMoveLayout } from "../../../widgets/layout/ShownMoveLayout.tsx";
import type { ShownMoveProps } from "../../../widgets/screen.ts";
import { dimensionsOf, launchPoint, type Point, squareCentre } from "../physics/dimensions.ts";
import { isSplit, sideOfSeat } from "../rules/armies.ts";
import type { Naboo, State } from "../rules/state.ts";
import { turnCount } from "../text/instructions.ts";
import { SLOT_NAMES } from "../text/names.ts";
import { BoardView } from "./board/BoardView.tsx";
import type { Framing } from "./board/framing.ts";
import type { Arrow } from "./board/MoveArrow.tsx";
import { Armies } from "./controls/ArmyPanel.tsx";
import { isAssisted, placeOfMove } from "./controls/marked-places.ts";
import { ZoneStatus } from "./controls/ZoneStatus.tsx";

type Props = ShownMoveProps<Naboo>;

/** The catapult for a shot, and otherwise the figure that acts, if one does. */
function startOf({ pieces, view: { phase, squares }, seat, move }: Props): Point | null {
  if (isAssisted(move.action)) return launchPoint(dimensionsOf(pieces), sideOfSeat(seat), 0);
  const square = "figure" in phase && phase.figure !== null ? at(squares, phase.figure) : null;
  return square === null ? null : squareCentre(pieces, square);
}

function arrowOf(props: Props): Arrow | null {
  const { pieces, view, move } = props;
  const { action } = move;
  const to = placeOfMove(view, action);
  if (!to) return null;
  return { from: startOf(props), to, label: "slot" in to ? SLOT_NAMES[at(pieces.wall, to.slot)] : null };
}

/** The field is always in the picture, since it is what makes one slot of the wall better than another. */
function framingOf({ phase }: State): Framing {
  if (phase.name === "wall") return { on: "wall", behind: null };
  return phase.name === "launch" ? { on: "field", behind: null } : { on: "choice" };
}

/** A review's move: an arrow from the figure or the catapult to where it goes. */
export function ShownMove(props: Props): ReactNode {
  const { pieces, options, players, seat, view } = props;
  const { squares } = view;
  const arrow = arrowOf(props);
  const showsOwners = isSplit(options, players.length);
  return (
    <ShownMoveLayout
      board={
        <BoardView
          {...{ pieces, arrow, showsOwners }}
          moment={{ squares, event: null, shot: null }}
          framing={framingOf(view)}
          side={sideOfSeat(seat)}
          places={[]}
          wantedSlot={arrow && "slot" in arrow.to ? arrow.to.slot : null}
          aiming={null}
          help={at(options.aimHelp, seat)}
        />
      }
      panels={
        <>
          <ZoneStatus pieces={pieces} squares={squares} turn={turnCount(options, view)} />
          <Armies {...{ pieces, players, squares, showsOwners }} active={seat} />
        </>
      }
    />
  );
}
