import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { Button } from "../../../../widgets/Button.tsx";
import { standing } from "../../rules/armies.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { DAILY } from "../../text/daily-shots.ts";
import { HOW_TO_SHOOT } from "../../text/instructions.ts";
import { RANGE } from "../../text/screen.ts";
import type { Aiming } from "../board/use-aiming.ts";
import { ControlPanel } from "../controls/ControlPanel.tsx";
import { DAILY_SHOTS } from "./daily-shots.ts";
import type { RangeState } from "./use-range.ts";

interface RangeControlsProps {
  pieces: Pieces;
  range: RangeState;
  aiming: Aiming;
}

export function RangeControls({ pieces, range, aiming }: RangeControlsProps): ReactNode {
  const { view, wanted, daily, scoreLine } = range;
  const isAtWall = view.phase.name === "wall";
  const enemies = standing(pieces, view.squares, 1).length;
  const landIn = RANGE.landIn(wanted, at(pieces.wall, wanted));
  if (daily && scoreLine !== null) {
    return (
      <ControlPanel
        side={0}
        whose={DAILY.title}
        title={DAILY.hits(daily.marks)}
        hint={DAILY.overHint}
        aiming={null}
      >
        <Button data-first onClick={range.repeatDaily}>
          {DAILY.again}
        </Button>
      </ControlPanel>
    );
  }
  if (daily) {
    const { marks } = daily;
    return (
      <ControlPanel
        side={0}
        whose={DAILY.shotNumber(marks.length, DAILY_SHOTS)}
        title={isAtWall ? landIn : DAILY.topple(enemies)}
        hint={marks.length > 0 ? DAILY.hitsSoFar(marks) : DAILY.firstHint}
        aiming={aiming}
      />
    );
  }
  const goal = isAtWall ? landIn : RANGE.left(enemies);
  return (
    <ControlPanel
      side={0}
      whose={RANGE.score(range.hits, range.shots)}
      title={enemies > 0 ? goal : RANGE.cleared}
      hint={enemies > 0 ? HOW_TO_SHOOT : RANGE.tryAgain}
      aiming={enemies > 0 ? aiming : null}
    >
      <Button
        look={enemies > 0 ? "plain" : "primary"}
        data-first={enemies > 0 ? undefined : ""}
        onClick={() => range.begin(isAtWall ? "wall" : "launch")}
      >
        {RANGE.reset}
      </Button>
    </ControlPanel>
  );
}
