import { lazy, type ReactNode, Suspense, useState } from "react";
import { useShape } from "../../widgets/layout/shape.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { useStayAwake } from "../../widgets/use-stay-awake.ts";
import { api } from "../api.ts";
import { IconButton } from "../parts/IconButton.tsx";
import { Loading } from "../parts/MessagePage.tsx";
import { Banners, SoundButton, Stage, TopBar } from "../parts/GamePage.tsx";
import { Board } from "./GameArea.tsx";
import { BoardInWords, Shortcuts } from "./BoardInWords.tsx";
import { Dock } from "./Dock.tsx";
import { GameOver } from "./GameOver.tsx";
import { Hint } from "./Hint.tsx";
import { Countdown, Halted, ShutOut, StandIn } from "./Interruptions.tsx";
import { Log } from "./Log.tsx";
import { RulesPanel } from "./RulesPanel.tsx";
import { awaitedSeats, type Sitting } from "./device-seats.ts";
import { Status } from "./Status.tsx";
import { TableMenu } from "./TableMenu.tsx";
import { useTurnAlert } from "./use-turn-alert.ts";
import { useLayout } from "./use-layout.ts";
import { useLiveGame } from "./use-live-game.ts";
import { YourMoves } from "./YourMoves.tsx";

const ReplayViewer = lazy(async () => ({
  default: (await import("../replay/ReplayViewer.tsx")).ReplayViewer,
}));

type Panel = "rules" | "menu" | "replay" | "words" | "board" | null;

interface LiveGameProps {
  sitting: Sitting;
  screen: GameScreen;
  pieces: object;
}

export function LiveGame({ sitting, screen, pieces }: LiveGameProps): ReactNode {
  const { id, frame, game } = sitting;
  const [layout, chooseLayout] = useLayout(sitting);
  const shape = useShape();
  const [panel, setPanel] = useState<Panel>(null);
  const { context, onShow, seats, clock, skip, loadWholeLog } = useLiveGame(sitting, screen, pieces, layout);
  const isYourTurn = sitting.seats.some(({ seat }) => awaitedSeats(sitting, onShow).includes(seat));
  useTurnAlert(isYourTurn, game.title);
  useStayAwake(frame.status === "playing");
  if (!onShow) return <Loading />;

  const close = (): void => setPanel(null);
  if (panel === "replay") {
    const viewers = frame.outcome ? frame.table.seats.keys() : sitting.seats.map(({ seat }) => seat);
    const tokenOf = (viewer: number | null): string | undefined =>
      sitting.seats.find(({ seat }) => seat === viewer)?.token;
    return (
      <Suspense fallback={<Loading />}>
        <ReplayViewer
          load={(viewer) => api.tableReplay(id, viewer, tokenOf(viewer))}
          seatsToView={[...viewers]}
          firstViewer={frame.seat}
          leave={{ label: isYourTurn ? "Your turn" : "Back to the table", isUrgent: isYourTurn, go: close }}
        />
      </Suspense>
    );
  }

  const undoer = sitting.seats.find((held) => held.frame.canUndo);
  const isSending = sitting.seats.some(({ live }) => live.isActing);
  const { outcome } = onShow;
  const showsEnding = outcome !== null && panel === null;
  return (
    <Stage theme={screen.theme} isDockOnTop={shape === "sideways"}>
      <Shortcuts hasMoves={seats.length > 0} onWords={() => setPanel("words")} />
      <TopBar
        title={game.title}
        status={<Status sitting={sitting} onShow={onShow} clock={clock} onResult={close} />}
      >
        {!onShow.isCaughtUp && !frame.table.wallClock && layout !== "tv" && (
          <IconButton icon="skip" label="Skip the animation" onClick={skip} />
        )}
        <Hint sitting={sitting} seats={seats} />
        {undoer && (
          <IconButton
            icon="undo"
            label="Undo"
            onClick={() => sitting.order({ type: "undo", seq: undoer.frame.seq }, undoer.token)}
          />
        )}
        <SoundButton insistent={layout === "tv"} />
        {screen.HowToPlay && <IconButton icon="help" label="How to play" onClick={() => setPanel("rules")} />}
        <IconButton icon="menu" label="Table menu" onClick={() => setPanel("menu")} />
      </TopBar>
      <Banners>
        <StandIn sitting={sitting} />
        <ShutOut sitting={sitting} />
      </Banners>
      <Board screen={screen} context={context} onShow={onShow} layout={layout} seats={seats} clock={clock}>
        <Countdown sitting={sitting} />
        <Halted sitting={sitting} screen={screen} context={context} onShow={onShow} />
      </Board>
      <Dock
        log={<Log screen={screen} context={context} onShow={onShow} onEarlier={loadWholeLog} />}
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
        <BoardInWords screen={screen} context={context} onShow={onShow} clock={clock} onClose={close} />
      )}
      {panel === "menu" && (
        <TableMenu
          sitting={sitting}
          colourOf={(seat) => screen.seatColour(seat, context)}
          layout={layout}
          onLayout={chooseLayout}
          onWords={() => setPanel("words")}
          onReplay={() => setPanel("replay")}
          onClose={close}
        />
      )}
      {showsEnding && (
        <GameOver
          sitting={sitting}
          screen={screen}
          ending={{ ...context, view: onShow.view, outcome }}
          onReplay={() => setPanel("replay")}
          onClose={() => setPanel("board")}
        />
      )}
    </Stage>
  );
}
