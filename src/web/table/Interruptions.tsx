import type { ReactNode } from "react";
import { allOf } from "../../engine/words.ts";
import { Button } from "../../widgets/Button.tsx";
import { useLinks } from "../lobby/Sharing.tsx";
import styles from "./Interruptions.module.css";
import { type LogSource, useLines } from "./Log.tsx";
import { whereabouts } from "./People.tsx";
import { nameOf, type Sitting } from "./device-seats.ts";
import { useSeconds } from "./use-seconds.ts";

const RECAP_LINES = 5;

export function Countdown({ sitting }: { sitting: Sitting }): ReactNode {
  const { pulse } = sitting.primary;
  const seconds = useSeconds(() => (pulse ? pulse.heardAt + pulse.clock.startsIn - performance.now() : 0));
  if (seconds === 0) return null;
  return (
    <div className={styles.countdown} role="timer" aria-label="The clock starts in">
      <span key={seconds}>{seconds}</span>
    </div>
  );
}

export function StandIn({ sitting }: { sitting: Sitting }): ReactNode {
  const { frame, seats, order } = sitting;
  const taken = seats.filter(({ seat }) => frame.table.seats[seat]?.standIn && frame.status === "playing");
  return taken.map(({ seat, token }) => (
    <div key={seat} className={styles.banner} role="alert">
      A bot is playing for {nameOf(frame, seat)}.
      <Button look="primary" onClick={() => order({ type: "take-back" }, token)}>
        Take my seat back
      </Button>
    </div>
  ));
}

function LetPhonesIn({ sitting }: { sitting: Sitting }): ReactNode {
  const links = useLinks(sitting);
  if (!links?.canOpenLan) return null;
  return (
    <div className={styles.banner}>
      Someone is away.
      <Button onClick={links.openLan}>Let phones on this Wi-Fi join</Button>
    </div>
  );
}

/** After a restart the home network is shut out again, and only this machine can say so. */
export function ShutOut({ sitting }: { sitting: Sitting }): ReactNode {
  const { frame, isHost } = sitting;
  const isAway = frame.table.seats.some((_, seat) => whereabouts(sitting, seat) === "away");
  return isHost && isAway && frame.status === "playing" && <LetPhonesIn sitting={sitting} />;
}

function ReadyCheck({
  sitting,
  ready,
  ...source
}: LogSource & { sitting: Sitting; ready: number[] }): ReactNode {
  const { frame, seats, order, isHost } = sitting;
  const recap = useLines(source).filter(({ isNotice }) => !isNotice);
  const awaited = frame.table.seats.flatMap(({ bot, standIn }, seat) =>
    bot || standIn || ready.includes(seat) || frame.table.resigned.includes(seat) ? [] : [seat],
  );
  const own = seats.filter(({ seat }) => awaited.includes(seat));
  return (
    <>
      <h2>Stopped for tonight</h2>
      <p>The game is saved. Where you left it:</p>
      <ul>
        {recap.slice(-RECAP_LINES).map(({ key, text }) => (
          <li key={key}>{text}</li>
        ))}
      </ul>
      <p>Waiting for {allOf(awaited.map((seat) => nameOf(frame, seat))) || "the host"}.</p>
      {own.length > 0 && (
        <Button
          look="primary"
          autoFocus
          data-resumes
          onClick={() => own.forEach(({ token }) => order({ type: "ready" }, token))}
        >
          Ready to go on
        </Button>
      )}
      {isHost && <Button onClick={() => order({ type: "resume" })}>Go on without waiting</Button>}
    </>
  );
}

export function Halted({ sitting, ...source }: LogSource & { sitting: Sitting }): ReactNode {
  const { frame, isHost, seats, order } = sitting;
  const { halt } = frame.table;
  if (halt === null || frame.status === "over") return null;
  return (
    <div className={styles.veil}>
      {halt.kind === "stopped" ? (
        <ReadyCheck sitting={sitting} ready={halt.ready} {...source} />
      ) : (
        <>
          <h2>Paused</h2>
          {(isHost || seats.length > 0) && (
            <Button look="primary" autoFocus data-resumes onClick={() => order({ type: "resume" })}>
              Play on
            </Button>
          )}
        </>
      )}
    </div>
  );
}
