import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import { CopyLine } from "../../../../widgets/daily/CopyLine.tsx";
import { GameLayout } from "../../../../widgets/layout/GameLayout.tsx";
import { useKeptFocus } from "../../../../widgets/use-kept-focus.ts";
import type { Shooter } from "../../physics/shooter.ts";
import { standing } from "../../rules/armies.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { DAILY } from "../../text/daily-shots.ts";
import { RANGE } from "../../text/screen.ts";
import { BoardView } from "../board/BoardView.tsx";
import { closeUp } from "../board/framing.ts";
import { TURNING, useAiming } from "../board/use-aiming.ts";
import { Banner } from "../controls/Banner.tsx";
import screen from "../Screen.module.css";
import styles from "./Range.module.css";
import { RangeControls } from "./RangeControls.tsx";
import { useRange } from "./use-range.ts";

function DrillButton({
  isOn,
  label,
  onClick,
}: {
  isOn: boolean;
  label: string;
  onClick: () => void;
}): ReactNode {
  return (
    <Button look={isOn ? "primary" : "plain"} aria-pressed={isOn} onClick={onClick}>
      {label}
    </Button>
  );
}

export function Range({ pieces, shooter }: { pieces: Pieces; shooter: Shooter }): ReactNode {
  const range = useRange(pieces, shooter);
  const { view, queue, shot, wanted, daily, scoreLine, fire, begin } = range;
  const [wantsFullArc, setFullArc] = useState(true);
  const hasFullArc = wantsFullArc && !daily;
  const focusKeeper = useKeptFocus(["[data-first]"]);
  const event = queue[0] ?? null;
  const isAtWall = view.phase.name === "wall";
  const canShoot = event === null && scoreLine === null && standing(pieces, view.squares, 1).length > 0;
  const aiming = useAiming(isAtWall ? TURNING.wall : TURNING.figures, canShoot ? fire : null);
  const moment = { squares: view.squares, event, shot };

  const board = (
    <>
      <BoardView
        pieces={pieces}
        moment={moment}
        framing={closeUp(moment) ?? { on: isAtWall ? "wall" : "field", behind: null }}
        side={0}
        places={[]}
        restingAim={aiming.aim}
        aiming={canShoot ? aiming : null}
        help={hasFullArc ? "full" : "short"}
        wantedSlot={isAtWall ? wanted : null}
      />
      <Banner pieces={pieces} event={event} shot={shot} />
      {scoreLine !== null && <CopyLine className={styles.score} line={scoreLine} />}
    </>
  );
  const drills = (
    <div className={styles.drills}>
      <DrillButton isOn={!daily && isAtWall} label={RANGE.wall} onClick={() => begin("wall")} />
      <DrillButton isOn={!daily && !isAtWall} label={RANGE.figures} onClick={() => begin("launch")} />
      <DrillButton isOn={daily !== null} label={DAILY.drill} onClick={range.openDaily} />
      <Button disabled={daily !== null} onClick={() => setFullArc(!hasFullArc)}>
        {hasFullArc ? RANGE.shortenArc : RANGE.lengthenArc}
      </Button>
    </div>
  );
  return (
    <GameLayout
      className={clsx(screen.theme, screen.screen)}
      summary={drills}
      board={board}
      controls={<RangeControls pieces={pieces} range={range} aiming={aiming} />}
      {...focusKeeper}
    />
  );
}
