import type { ReactNode } from "react";
import type { NamedPlayer } from "../../../../engine/game.ts";
import { Button } from "../../../../widgets/Button.tsx";
import { Portrait } from "../../../../widgets/Portrait.tsx";
import type { Side } from "../../rules/pieces.ts";
import { aimInWords, BANNERS, BUTTONS, CAPTIONS } from "../../text/screen.ts";
import { SIDE_COLOURS } from "../art/palette.ts";
import type { LiveAim } from "../board/live-aim.ts";
import styles from "./ShotCaptions.module.css";

interface ShooterProps {
  player: NamedPlayer;
  side: Side;
}

/** Who is aiming on another device, and how hard they pull. It changes too often to be read aloud. */
export function AimCaption({ player, side, aim }: ShooterProps & { aim: LiveAim }): ReactNode {
  const colour = SIDE_COLOURS[side].main;
  return (
    <div className={styles.aim} style={{ "--side": colour }} aria-hidden>
      <Portrait portrait={player.portrait} colour={colour} />
      <div>
        <strong>{CAPTIONS.aiming(player.name)}</strong>
        <span className={styles.meter}>
          <span style={{ transform: `scaleX(${aim.pull})` }} />
        </span>
        <small>{aimInWords(aim)}</small>
      </div>
    </div>
  );
}

interface ReplayBarsProps extends Partial<ShooterProps> {
  captures: number;
  onSkip?: () => void;
}

/** Marks the slow replay of a great shot as one. */
export function ReplayBars({ player, side = 0, captures, onSkip }: ReplayBarsProps): ReactNode {
  return (
    <div className={styles.replay}>
      <div>
        <strong>{BANNERS.replay}</strong>
        {onSkip && <Button onClick={onSkip}>{BUTTONS.skipReplay}</Button>}
      </div>
      <p>
        <Portrait portrait={player?.portrait} colour={SIDE_COLOURS[side].main} />
        <span>{player ? CAPTIONS.greatShotBy(player.name, captures) : CAPTIONS.greatShot(captures)}</span>
      </p>
    </div>
  );
}
