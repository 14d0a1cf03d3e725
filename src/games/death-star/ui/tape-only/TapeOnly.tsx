import "@fontsource-variable/orbitron/wght.css";
import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { quickChance } from "../../../../engine/chance.ts";
import { Button } from "../../../../widgets/Button.tsx";
import { Reconstructed } from "../../../../widgets/Reconstructed.tsx";
import type { DeathStar } from "../../rules/state.ts";
import { boxPlan } from "../../tape/schedule.ts";
import { writeTape } from "../../tape/write.ts";
import { Lord } from "../monitor/Lord.tsx";
import theme from "../theme.module.css";
import { type Cassette, eject, insertCassette, storedCassette } from "./stored-tape.ts";
import { Player } from "./TapePlayer.tsx";
import styles from "./TapeOnly.module.css";

const LENGTHS = [30, 45, 60];

async function record(minutes: number): Promise<Cassette> {
  const response: { ok: boolean; json(): Promise<DeathStar["edition"]> } = await fetch(
    "api/games/death-star/edition",
  );
  if (!response.ok) throw new Error("The edition did not load");
  const { pieces, lines } = await response.json();
  const chance = quickChance(Math.random() * 2 ** 32);
  return { tape: writeTape(pieces, lines, boxPlan(minutes), chance), planet: pieces.planet };
}

/** A new tape for people who play on the printed board. */
export default function TapeOnly(): ReactNode {
  const [loaded, setLoaded] = useState(() => {
    const cassette = storedCassette();
    return cassette && { cassette, isNew: false };
  });
  const [hasFailed, setFailed] = useState(false);

  function insert(minutes: number): void {
    setFailed(false);
    record(minutes).then(play, () => setFailed(true));
  }

  function play(cassette: Cassette): void {
    insertCassette(cassette);
    setLoaded({ cassette, isNew: true });
  }

  function takeOut(): void {
    eject();
    setLoaded(undefined);
  }

  return (
    <div className={clsx(theme.theme, styles.page)}>
      {loaded ? (
        <Player {...loaded} onEject={takeOut} />
      ) : (
        <div className={styles.menu}>
          <div className={styles.portrait}>
            <Lord speaking={false} />
          </div>
          <div>
            <h2>Your box, a new tape</h2>
            <p>Set up the printed board where everyone can see this screen. Every tape is different.</p>
            <div className={styles.buttons}>
              {LENGTHS.map((minutes) => (
                <Button key={minutes} look="primary" onClick={() => insert(minutes)}>
                  {minutes} minutes
                </Button>
              ))}
            </div>
            {hasFailed && <p role="alert">The tape did not load. Check the connection, and try again.</p>}
            <p className={styles.small}>
              <Reconstructed /> The lines are our own. We do not know the symbols on your Memory Bank cards,
              so each clip lets you play any Memory Bank card.
            </p>
          </div>
        </div>
      )}
    </div>
  );
}
