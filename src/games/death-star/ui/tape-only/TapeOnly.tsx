import "@fontsource-variable/orbitron/wght.css";
import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { quickChance } from "../../../../engine/chance.ts";
import { Button } from "../../../../widgets/Button.tsx";
import { Reconstructed } from "../../../../widgets/Reconstructed.tsx";
import { VideoButton } from "../../../../widgets/VideoButton.tsx";
import type { DeathStar } from "../../rules/state.ts";
import { boxPlan } from "../../tape/schedule.ts";
import { writeTape } from "../../tape/write.ts";
import { rewordedTape } from "../../vader/reworded-tape.ts";
import { Lord } from "../monitor/Lord.tsx";
import { loadHeard, saveHeard } from "../monitor/stored-script.ts";
import theme from "../theme.module.css";
import { type StoredTape, discardTape, saveTape, loadTape } from "./stored-tape.ts";
import { TapePlayer } from "./TapePlayer.tsx";
import { VideoPlayer } from "./VideoPlayer.tsx";
import styles from "./TapeOnly.module.css";
import { TAPE_ONLY } from "../../text/tape-only.ts";

const LENGTHS = [30, 45, 60];

function writeNewTape(minutes: number, { pieces, lines }: DeathStar["edition"]): StoredTape {
  const chance = quickChance(Math.random() * 2 ** 32);
  const heard = loadHeard();
  const tape = rewordedTape(writeTape(pieces, lines, boxPlan(minutes), chance), pieces, heard, chance);
  saveHeard(heard);
  return { tape, planet: pieces.planet };
}

/** A new tape for people who play on the printed board. */
export function TapeOnly({
  builtInEdition,
}: {
  builtInEdition: () => Promise<DeathStar["edition"]>;
}): ReactNode {
  const [loaded, setLoaded] = useState(() => {
    const storedTape = loadTape();
    return storedTape && { storedTape, isNew: false };
  });
  const [showsVideo, setShowsVideo] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  function startNewTape(minutes: number): void {
    setFailed(false);
    builtInEdition()
      .then((edition) => writeNewTape(minutes, edition))
      .then(play, () => setFailed(true));
  }

  function play(storedTape: StoredTape): void {
    saveTape(storedTape);
    setLoaded({ storedTape, isNew: true });
  }

  function discard(): void {
    discardTape();
    setLoaded(undefined);
  }

  return (
    <div className={clsx(theme.theme, styles.page)}>
      {showsVideo ? (
        <VideoPlayer onLeave={() => setShowsVideo(false)} />
      ) : loaded ? (
        <TapePlayer {...loaded} onDiscard={discard} />
      ) : (
        <div className={styles.menu}>
          <div className={styles.portrait}>
            <Lord speaking={false} />
          </div>
          <div>
            <h2>{TAPE_ONLY.title}</h2>
            <p>{TAPE_ONLY.invitation}</p>
            <div className={styles.buttons}>
              {LENGTHS.map((minutes) => (
                <Button key={minutes} look="primary" onClick={() => startNewTape(minutes)}>
                  {TAPE_ONLY.length(minutes)}
                </Button>
              ))}
              <VideoButton label={TAPE_ONLY.ownVideo} look="plain" onPicked={() => setShowsVideo(true)} />
            </div>
            {hasFailed && <p role="alert">{TAPE_ONLY.failed}</p>}
            <p className={styles.small}>
              <Reconstructed /> {TAPE_ONLY.reconstructed}
            </p>
          </div>
        </div>
      )}
    </div>
  );
}
