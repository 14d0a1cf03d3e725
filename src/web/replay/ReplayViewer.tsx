import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useMemo, useState } from "react";
import type { Seat, Viewer } from "../../engine/game.ts";
import { at } from "../../engine/lists.ts";
import type { Replay } from "../../protocol/messages.ts";
import { Button } from "../../widgets/Button.tsx";
import type { GameScreen } from "../../widgets/screen.ts";
import { IconButton } from "../parts/IconButton.tsx";
import { MessagePage, Loading } from "../parts/MessagePage.tsx";
import { SecretsWarning } from "../parts/SecretsWarning.tsx";
import { SoundButton, GamePage, TopBar } from "../parts/GamePage.tsx";
import { screenQuery } from "../queries.ts";
import { GameArea } from "../table/GameArea.tsx";
import { Dock } from "../table/Dock.tsx";
import { Log } from "../table/Log.tsx";
import * as common from "../text/common.ts";
import * as text from "../text/replay.ts";
import styles from "./ReplayViewer.module.css";
import { useReplay } from "./use-replay.ts";

interface ReplayViewerProps {
  load: (viewer: Viewer) => Promise<Replay>;
  /** All of them, if left out. */
  seatsToView?: Seat[];
  firstViewer: Viewer;
  leave: { label: string; isUrgent?: boolean; go: () => void };
}

interface ReplayPlayerProps extends Pick<ReplayViewerProps, "seatsToView" | "leave"> {
  replay: Replay;
  screen: GameScreen;
  onViewer: (viewer: Viewer) => void;
}

function ReplayPlayer({ replay, screen, seatsToView, leave, onViewer }: ReplayPlayerProps): ReactNode {
  const { context, displayed, index, isPlaying, togglePlaying, stepOn, goTo } = useReplay(replay, screen);
  const { viewer, steps } = replay;
  const step = at(steps, index);
  const clock = useMemo(() => ({ now: () => step.at, running: false }), [step]);
  const [asked, setAsked] = useState<Seat | null>(null);
  if (!displayed) return <Loading />;

  function choose(seat: Viewer): void {
    const isShared = !replay.outcome && (seatsToView?.length ?? 0) > 1;
    if (isShared && seat !== null) setAsked(seat);
    else onViewer(seat);
  }

  const seats =
    viewer === null ? [] : [{ seat: viewer, view: displayed.view, moves: [], act: () => undefined }];
  const viewers = [null, ...(seatsToView ?? replay.seats.keys())];
  const picker = (
    <select
      className={styles.viewer}
      aria-label={text.seenBy}
      value={viewers.indexOf(viewer)}
      onChange={({ target }) => choose(viewers[target.selectedIndex] ?? null)}
    >
      {viewers.map((seat, position) => (
        <option key={position} value={position}>
          {seat === null ? text.asSpectator : text.asPlayer(at(replay.seats, seat).name)}
        </option>
      ))}
    </select>
  );

  return (
    <GamePage theme={screen.theme}>
      <TopBar title={replay.outcome ? common.replay : text.lookingBack} status={picker}>
        <SoundButton />
        <Button look={leave.isUrgent ? "primary" : "quiet"} className={styles.leave} onClick={leave.go}>
          {leave.label}
        </Button>
      </TopBar>
      <GameArea
        screen={screen}
        context={context}
        displayed={displayed}
        layout="whole"
        seats={seats}
        clock={clock}
      />
      <Dock log={<Log screen={screen} context={context} displayed={displayed} />}>
        <div className={styles.controls}>
          <IconButton icon="back" label={text.stepBack} data-repeats onClick={() => goTo(index - 1)} />
          <IconButton
            icon={isPlaying ? "pause" : "play"}
            label={isPlaying ? text.pause : text.play}
            autoFocus
            onClick={togglePlaying}
          />
          <IconButton icon="forward" label={text.stepOn} data-repeats onClick={stepOn} />
          <input
            type="range"
            aria-label={text.step}
            aria-valuetext={text.position(index, steps.length - 1, step.caption ?? "")}
            max={steps.length - 1}
            value={index}
            onChange={({ target }) => goTo(target.valueAsNumber)}
          />
          <span>
            {index}/{steps.length - 1}
          </span>
        </div>
      </Dock>
      {asked !== null && (
        <SecretsWarning
          name={at(replay.seats, asked).name}
          onShow={() => {
            onViewer(asked);
            setAsked(null);
          }}
          onCancel={() => setAsked(null)}
        />
      )}
    </GamePage>
  );
}

export function ReplayViewer({ load, firstViewer, ...rest }: ReplayViewerProps): ReactNode {
  const [viewer, setViewer] = useState(firstViewer);
  const { data: replay, error } = useQuery({
    queryKey: ["replay", useId(), viewer],
    queryFn: () => load(viewer),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { data: screen, error: screenError } = useQuery(screenQuery(replay?.game));
  if (error ?? screenError) {
    return (
      <MessagePage title={text.cannotShow}>
        <p role="alert">{(error ?? screenError)?.message}</p>
        <Button look="primary" onClick={rest.leave.go}>
          {rest.leave.label}
        </Button>
      </MessagePage>
    );
  }
  if (!replay || !screen) return <Loading message={text.loading} />;
  return <ReplayPlayer replay={replay} screen={screen} onViewer={setViewer} {...rest} />;
}
