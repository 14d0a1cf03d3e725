import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { at } from "../../../../engine/lists.ts";
import { Button } from "../../../../widgets/Button.tsx";
import { GameLayout } from "../../../../widgets/layout/GameLayout.tsx";
import { useKeptFocus } from "../../../../widgets/use-kept-focus.ts";
import type { Shooter } from "../../physics/shooter.ts";
import { standing } from "../../rules/armies.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { HOW_TO_SHOOT } from "../../text/instructions.ts";
import { RANGE } from "../../text/screen.ts";
import { BoardView } from "../board/BoardView.tsx";
import { closeUp } from "../board/framing.ts";
import { TURNING, useAiming } from "../board/use-aiming.ts";
import { Banner } from "../controls/Banner.tsx";
import { ControlPanel } from "../controls/ControlPanel.tsx";
import screen from "../Screen.module.css";
import styles from "./Range.module.css";
import { useRange } from "./use-range.ts";

export function Range({ pieces, shooter }: { pieces: Pieces; shooter: Shooter }): ReactNode {
  const { view, queue, shot, shots, hits, wanted, fire, begin } = useRange(pieces, shooter);
  const [hasFullArc, setFullArc] = useState(true);
  const focusKeeper = useKeptFocus(["[data-first]"]);
  const event = queue[0] ?? null;
  const isAtWall = view.phase.name === "wall";
  const enemies = standing(pieces, view.squares, 1).length;
  const canShoot = event === null && enemies > 0;
  const aiming = useAiming(isAtWall ? TURNING.wall : TURNING.figures, canShoot ? fire : null);
  const moment = { squares: view.squares, event, shot };
  const goal = isAtWall ? RANGE.landIn(wanted, at(pieces.wall, wanted)) : RANGE.left(enemies);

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
    </>
  );
  const drills = (
    <div className={styles.drills}>
      <Button look={isAtWall ? "primary" : "plain"} aria-pressed={isAtWall} onClick={() => begin("wall")}>
        {RANGE.wall}
      </Button>
      <Button look={isAtWall ? "plain" : "primary"} aria-pressed={!isAtWall} onClick={() => begin("launch")}>
        {RANGE.figures}
      </Button>
      <Button onClick={() => setFullArc(!hasFullArc)}>
        {hasFullArc ? RANGE.shortenArc : RANGE.lengthenArc}
      </Button>
    </div>
  );
  const controls = (
    <ControlPanel
      side={0}
      whose={RANGE.score(hits, shots)}
      title={enemies > 0 ? goal : RANGE.cleared}
      hint={enemies > 0 ? HOW_TO_SHOOT : RANGE.tryAgain}
      aiming={enemies > 0 ? aiming : null}
    >
      <Button
        look={enemies > 0 ? "plain" : "primary"}
        data-first={enemies > 0 ? undefined : ""}
        onClick={() => begin(isAtWall ? "wall" : "launch")}
      >
        {RANGE.reset}
      </Button>
    </ControlPanel>
  );
  return (
    <GameLayout
      className={clsx(screen.theme, screen.screen)}
      summary={drills}
      board={board}
      controls={controls}
      {...focusKeeper}
    />
  );
}
