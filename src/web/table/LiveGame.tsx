import { lazy, type ReactNode, Suspense, useState } from "react";
import { useShape } from "../../widgets/layout/shape.ts";
import { isPlayingOut } from "../../widgets/own-video.ts";
import { useSignal } from "../../widgets/signal.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { useStayAwake } from "../../widgets/use-stay-awake.ts";
import { api } from "../api.ts";
import { IconButton } from "../parts/IconButton.tsx";
import { Loading } from "../parts/MessagePage.tsx";
import { Banners, SoundButton, GamePage, TopBar } from "../parts/GamePage.tsx";
import * as common from "../text/common.ts";
import * as text from "../text/table.tsx";
import { useNoticeClosed } from "../turn-notices/use-notice-closed.ts";
import { GameArea } from "./GameArea.tsx";
import { BoardInWords, Shortcuts } from "./BoardInWords.tsx";
import { Dock } from "./Dock.tsx";
import { GameOver } from "./GameOver.tsx";
import { Hint } from "./Hint.tsx";
import { Countdown, HaltOverlay, LanClosedBanner } from "./Interruptions.tsx";
import { Log } from "./Log.tsx";
import { ManualCardBanner } from "./ManualCardBanner.tsx";
import { PeopleBanners } from "./PeopleBanners.tsx";
import { Bubbles, ReactButton } from "./Reactions.tsx";
import { RulesPanel } from "./RulesPanel.tsx";
import { awaitedSeats, type DeviceSeats } from "./device-seats.ts";
import { Status } from "./Status.tsx";
import { TableMenu } from "./TableMenu.tsx";
import { useTurnAlert } from "./use-turn-alert.ts";
import { useLayout } from "./use-layout.ts";
import { useGameMusic } from "./use-game-music.ts";
import { useLiveGame } from "./use-live-game.ts";
import { useOneSpeaker } from "./use-one-speaker.ts";
import { YourMoves } from "./YourMoves.tsx";

const ReplayViewer = lazy(async () => ({
  default: (await import("../replay/ReplayViewer.tsx")).ReplayViewer,
}));

type Panel = "rules" | "menu" | "replay" | "words" | "board" | null;

interface LiveGameProps {
  device: DeviceSeats;
  screen: GameScreen;
  pieces: object;
}

export function LiveGame({ device, screen, pieces }: LiveGameProps): ReactNode {
  const { id, frame, game } = device;
  const [layout, chooseLayout] = useLayout(device);
  const shape = useShape();
  const [panel, setPanel] = useState<Panel>(null);
  const { context, displayed, seats, clock, maySkipAhead, skip, skipEvent, loadWholeLog } = useLiveGame(
    device,
    screen,
    pieces,
    layout,
  );
  const isYourTurn = device.seats.some(({ seat }) => awaitedSeats(device, displayed).includes(seat));
  useTurnAlert(isYourTurn, device);
  useNoticeClosed(id);
  useOneSpeaker(id, layout === "tv");
  useStayAwake(frame.status === "playing");
  const mayPlayMusic = layout !== "controller" && frame.table.halt === null && panel !== "replay";
  useGameMusic(screen, { context, displayed, clock }, mayPlayMusic);
  const isVideoEnding = useSignal(isPlayingOut);
  if (!displayed) return <Loading />;

  const close = (): void => setPanel(null);
  if (panel === "replay") {
    const viewers = frame.outcome ? frame.table.seats.keys() : device.seats.map(({ seat }) => seat);
    const tokenOf = (viewer: number | null): string | undefined =>
      device.seats.find(({ seat }) => seat === viewer)?.token;
    return (
      <Suspense fallback={<Loading />}>
        <ReplayViewer
          load={(viewer) => api.tableReplay(id, viewer, tokenOf(viewer))}
          seatsToView={[...viewers]}
          firstViewer={frame.seat}
          leave={{ label: isYourTurn ? common.yourTurn : text.backToTable, isUrgent: isYourTurn, go: close }}
        />
      </Suspense>
    );
  }

  const colourOf = (seat: number): string => screen.seatColour(seat, context);
  const undoer = device.seats.find((held) => held.frame.canUndo);
  const isSending = device.seats.some(({ live }) => live.isActing);
  const { outcome } = displayed;
  const showsEnding = outcome !== null && panel === null && !isVideoEnding;
  return (
    <GamePage theme={screen.theme} isDockOnTop={shape === "sideways"}>
      <Shortcuts hasMoves={seats.length > 0} onWords={() => setPanel("words")} />
      <TopBar
        title={game.title}
        status={<Status device={device} displayed={displayed} clock={clock} onResult={close} />}
      >
        {(maySkipAhead || !displayed.isCaughtUp) && !frame.table.wallClock && layout !== "tv" && (
          <IconButton
            icon="skip"
            label={maySkipAhead ? text.skipToMyTurn : text.skipAnimation}
            onClick={skip}
          />
        )}
        <Hint device={device} seats={seats} />
        {undoer && (
          <IconButton
            icon="undo"
            label={text.undo}
            onClick={() => device.sendOrToast({ type: "undo", seq: undoer.frame.seq }, undoer.token)}
          />
        )}
        {layout === "controller" && device.presence.screens > 0 ? (
          <ReactButton device={device} />
        ) : (
          <SoundButton asksForTap={layout === "tv"} />
        )}
        {screen.HowToPlay && (
          <IconButton icon="help" label={text.howToPlay} onClick={() => setPanel("rules")} />
        )}
        <IconButton icon="menu" label={text.tableMenu} onClick={() => setPanel("menu")} />
      </TopBar>
      <Banners>
        <PeopleBanners device={device} />
        <LanClosedBanner device={device} />
        <ManualCardBanner screen={screen} context={context} displayed={displayed} seats={seats} />
      </Banners>
      <GameArea
        skipEvent={skipEvent}
        isSending={isSending}
        screen={screen}
        context={context}
        displayed={displayed}
        layout={layout}
        seats={seats}
        clock={clock}
      >
        {layout !== "controller" && <Bubbles device={device} displayed={displayed} colourOf={colourOf} />}
        <Countdown device={device} />
        <HaltOverlay device={device} screen={screen} context={context} displayed={displayed} />
      </GameArea>
      <Dock
        log={<Log screen={screen} context={context} displayed={displayed} onEarlier={loadWholeLog} />}
        moves={
          seats.length > 0 && (
            <YourMoves seats={seats} context={context} isOver={outcome !== null} isSending={isSending} />
          )
        }
      />
      {panel === "rules" && (
        <RulesPanel screen={screen} context={context} edition={frame.table.edition} onClose={close} />
      )}
      {panel === "words" && (
        <BoardInWords screen={screen} context={context} displayed={displayed} clock={clock} onClose={close} />
      )}
      {panel === "menu" && (
        <TableMenu
          device={device}
          colourOf={colourOf}
          layout={layout}
          onLayout={chooseLayout}
          onWords={() => setPanel("words")}
          onReplay={() => setPanel("replay")}
          onClose={close}
        />
      )}
      {showsEnding && (
        <GameOver
          device={device}
          screen={screen}
          ending={{ ...context, view: displayed.view, outcome }}
          onReplay={() => setPanel("replay")}
          onClose={() => setPanel("board")}
        />
      )}
    </GamePage>
  );
}
