import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { host } from "#host/host.ts";
import type { GameTypes } from "../../engine/game.ts";
import type { Command } from "../../protocol/requests.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import type { EndingProps, GameScreen } from "../../widgets/screen.ts";
import { Boundary } from "../../widgets/Boundary.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { DownloadLink } from "../parts/DownloadLink.tsx";
import { Icon } from "../parts/Icon.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import * as common from "../text/common.ts";
import * as text from "../text/table.tsx";
import styles from "./GameOver.module.css";
import { Scoreboard } from "./Scoreboard.tsx";
import { nameOf, type DeviceSeats } from "./device-seats.ts";

interface GameOverProps {
  device: DeviceSeats;
  screen: GameScreen;
  ending: EndingProps<GameTypes>;
  onReplay: () => void;
  onClose: () => void;
}

function GameOverButtons({ device, onReplay }: Pick<GameOverProps, "device" | "onReplay">): ReactNode {
  const { id, frame, games, game, isHost, seats, send, tokens } = device;
  const [isChoosing, setChoosing] = useState(false);
  const [, navigate] = useLocation();
  const { next } = frame.table;

  /** Once there is a next table, asking for one leads there; if it was deleted, another is created. */
  function sendOrToast(command: Command): void {
    const moveOn = async (): Promise<void> => {
      const result = await send(command);
      if (result.next === next) navigate(`/table/${next}`, { state: { tokens } });
    };
    toastOnFailure(moveOn());
  }

  if (isChoosing) {
    return (
      <>
        {games.map(({ id: chosen, title }, index) => (
          <Button
            key={chosen}
            autoFocus={index === 0}
            onClick={() => sendOrToast({ type: "next-game", game: chosen })}
          >
            {title}
          </Button>
        ))}
        <Button look="quiet" onClick={() => setChoosing(false)}>
          {text.back}
        </Button>
      </>
    );
  }
  return (
    <>
      {next && (
        <Link href={`/table/${next}`} state={{ tokens }} className={buttonClass("primary")}>
          {text.goToNextGame}
        </Link>
      )}
      {!next && (isHost || seats.length > 0) && (
        <Button look="primary" onClick={() => sendOrToast({ type: "rematch" })}>
          {text.rematch}
        </Button>
      )}
      {isHost && <Button onClick={() => setChoosing(true)}>{text.nextGame}</Button>}
      <Button onClick={onReplay}>{common.replay}</Button>
      <DownloadLink
        className={buttonClass("quiet")}
        findAddress={() => host.recordAddress(id)}
        fileName={`${game.id}-record.json`}
      >
        {text.downloadRecord}
      </DownloadLink>
    </>
  );
}

export function GameOver({ device, screen, ending, onReplay, onClose }: GameOverProps): ReactNode {
  const { frame } = device;
  const { winners } = ending.outcome;
  const names = winners.map((seat) => nameOf(frame, seat));
  const played = frame.table.earlierGames + 1;
  return (
    <Dialog
      title={text.gameOver}
      size="wide"
      modeless
      onClose={onClose}
      footer={<GameOverButtons {...{ device, onReplay }} />}
    >
      <p className={styles.winners}>
        {winners.length > 0 && <Icon name="crown" />}
        {text.winners(names)}
      </p>
      <Boundary fallback={null}>
        <screen.Ending {...ending} />
      </Boundary>
      {played > 1 && <Scoreboard gamesPlayed={played} seats={frame.table.seats} winners={winners} />}
    </Dialog>
  );
}
