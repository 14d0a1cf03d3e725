import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation } from "wouter";
import { REMATCH } from "../../protocol/messages.ts";
import type { Command } from "../../protocol/requests.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import * as text from "../text/table.tsx";
import type { DeviceSeats } from "./device-seats.ts";
import styles from "./GameOver.module.css";

/** What people have said that they want next, and whom a rematch still waits for. */
function wishesInWords({ frame: { table }, games }: DeviceSeats): string[] {
  const wanting = (wish: string): string[] =>
    table.people.filter((person) => person.wish === wish).map(({ name }) => name);
  const sentences = games
    .filter(({ id }) => wanting(id).length > 0)
    .map(({ id, title }) => text.wouldLike(wanting(id), title));
  if (wanting(REMATCH).length === 0) return sentences;
  const silent = table.people
    .filter(({ seat, wish }) => seat !== null && wish === null)
    .map(({ name }) => name);
  const waiting = silent.length > 0 ? [text.waitingFor(silent)] : [];
  return [text.readyForRematch(wanting(REMATCH)), ...sentences, ...waiting];
}

/** Sends a command once for each token, and goes to the next table if one answers with it. */
function useGoOn({ send, tokens, frame }: DeviceSeats): (command: Command, senders?: string[]) => void {
  const [, navigate] = useLocation();
  async function goOn(command: Command, senders: (string | undefined)[] = [undefined]): Promise<void> {
    for (const token of senders) {
      const { next } = await send(command, token);
      // A table that is new to this page is followed as soon as a frame names it.
      if (next && frame.table.next) return navigate(`/table/${next}`, { state: { tokens } });
    }
  }
  return (command, senders) => toastOnFailure(goOn(command, senders));
}

function RematchButton({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, people, seats, isHost, mayLead, tokens } = device;
  const { next } = frame.table;
  const goOn = useGoOn(device);
  const senders = people.map(({ token }) => token);
  const hasAsked = people.length > 0 && people.every(({ wish }) => wish === REMATCH);
  // A rematch is agreed only when it is asked for, so it is asked for again once the wait for someone is over.
  const longAway = device.presence.longAway.seats.join();
  const askAgain = useEffectEvent(() => hasAsked && !next && goOn({ type: "rematch" }, senders));
  useEffect(() => {
    if (longAway !== "") askAgain();
  }, [longAway]);
  if (next) {
    return (
      <Link href={`/table/${next}`} state={{ tokens }} className={buttonClass("primary")}>
        {text.goToNextGame}
      </Link>
    );
  }
  if (mayLead && (hasAsked || seats.length === 0)) {
    return (
      <Button look="primary" onClick={() => goOn({ type: "rematch", now: true })}>
        {hasAsked ? text.startWithoutWaiting : text.rematch}
      </Button>
    );
  }
  if (hasAsked)
    return <Button onClick={() => goOn({ type: "wish", game: null }, senders)}>{text.notReady}</Button>;
  return (
    (isHost || people.length > 0) && (
      <Button look="primary" onClick={() => goOn({ type: "rematch" }, senders)}>
        {text.rematch}
      </Button>
    )
  );
}

/** Whoever leads the night chooses the game. Anyone else says which they would like. */
function GameChoices({ device, onDone }: { device: DeviceSeats; onDone: () => void }): ReactNode {
  const { games, mayLead, people } = device;
  const goOn = useGoOn(device);
  function choose(game: string): void {
    if (mayLead) return goOn({ type: "next-game", game });
    goOn(
      { type: "wish", game },
      people.map(({ token }) => token),
    );
    onDone();
  }
  return (
    <>
      {games.map(({ id, title }, index) => (
        <Button key={id} autoFocus={index === 0} onClick={() => choose(id)}>
          {title}
        </Button>
      ))}
      <Button look="quiet" onClick={onDone}>
        {text.back}
      </Button>
    </>
  );
}

/** The buttons that lead on from a game that has ended. The `children` stand beside them, until a game is being chosen. */
export function NextGame({ device, children }: { device: DeviceSeats; children?: ReactNode }): ReactNode {
  const { frame, mayLead, people } = device;
  const [isChoosing, setChoosing] = useState(false);
  const wishes = frame.table.next ? [] : wishesInWords(device);
  const mayWish = people.length > 0 && !frame.table.next;
  return (
    <>
      <p role="status" className={styles.wishes}>
        {wishes.join(" ")}
      </p>
      {isChoosing ? (
        <GameChoices device={device} onDone={() => setChoosing(false)} />
      ) : (
        <>
          <RematchButton device={device} />
          {(mayLead || mayWish) && (
            <Button onClick={() => setChoosing(true)}>{mayLead ? text.nextGame : text.suggestGame}</Button>
          )}
          {children}
        </>
      )}
    </>
  );
}
