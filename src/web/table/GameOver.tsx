import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { host } from "#host/host.ts";
import type { GameTypes } from "../../engine/game.ts";
import { SCREENS } from "../../games/screens.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import type { EndingProps, GameScreen } from "../../widgets/screen.ts";
import { Boundary } from "../../widgets/Boundary.tsx";
import { SoloButtons, SoloNews } from "../alone/SoloEnding.tsx";
import { useSoloEnding } from "../alone/use-solo-ending.ts";
import { KeepClub } from "../club/KeepClub.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { DownloadLink } from "../parts/DownloadLink.tsx";
import { Icon } from "../parts/Icon.tsx";
import * as common from "../text/common.ts";
import { reviewTheGame } from "../text/review.ts";
import * as text from "../text/table.tsx";
import styles from "./GameOver.module.css";
import { NextGame } from "./NextGame.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Story } from "./Story.tsx";
import { nameOf, type DeviceSeats } from "./device-seats.ts";
import { useStory } from "./use-story.ts";

interface GameOverProps {
  device: DeviceSeats;
  screen: GameScreen;
  ending: EndingProps<GameTypes>;
  onReplay: () => void;
  onClose: () => void;
}

export function GameOver({ device, screen, ending, onReplay, onClose }: GameOverProps): ReactNode {
  const { frame, game } = device;
  const { winners } = ending.outcome;
  const names = winners.map((seat) => nameOf(frame, seat));
  const played = frame.table.earlierGames + 1;
  const story = useStory(device.id, screen, ending);
  const solo = useSoloEnding(device);
  const heading = {
    game: game.id,
    title: game.title,
    cover: SCREENS[game.id]?.cover,
    result: text.winners(names),
  };
  const hasReview = screen.review && (screen.review.isOffered?.(ending) ?? true);
  const lookBack = (
    <>
      <Button onClick={onReplay}>{common.replay}</Button>
      {hasReview && (
        <Link href={`/table/${device.id}/review`} className={buttonClass()}>
          {reviewTheGame}
        </Link>
      )}
    </>
  );
  return (
    <Dialog
      title={text.gameOver}
      size={screen.story ? "widest" : "wide"}
      modeless
      onClose={onClose}
      footer={
        // Someone who has joined meanwhile is waiting for a game together.
        solo && frame.table.people.length === 1 ? (
          <SoloButtons game={game} ending={solo}>
            {lookBack}
          </SoloButtons>
        ) : (
          <NextGame device={device}>{lookBack}</NextGame>
        )
      }
    >
      <p className={styles.winners}>
        {winners.length > 0 && <Icon name="crown" />}
        {heading.result}
      </p>
      {solo && <SoloNews game={game} ending={solo} />}
      <KeepClub device={device} place="top" />
      <div className={styles.columns}>
        <div>
          <Boundary fallback={null}>
            <screen.Ending {...ending} />
          </Boundary>
          {played > 1 && <Scoreboard gamesPlayed={played} table={frame.table} winners={winners} />}
        </div>
        {story && <Story story={story} heading={heading} />}
      </div>
      <KeepClub device={device} place="bottom" />
      <DownloadLink
        className={clsx(buttonClass("quiet"), styles.save)}
        findAddress={() => host.recordAddress(device.id)}
        fileName={`${game.id}-record.json`}
      >
        {text.downloadRecord}
      </DownloadLink>
    </Dialog>
  );
}
