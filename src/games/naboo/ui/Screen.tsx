import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../engine/lists.ts";
import { GameLayout } from "../../../widgets/layout/GameLayout.tsx";
import type { ScreenProps } from "../../../widgets/screen.ts";
import { useKeptFocus } from "../../../widgets/use-kept-focus.ts";
import { actor, isSplit, sideOfSeat } from "../rules/armies.ts";
import type { Naboo } from "../rules/state.ts";
import { answerTo, instructionsFor, touchHint, turnCount } from "../text/instructions.ts";
import { describe } from "../text/log.ts";
import { ENDING, PANELS } from "../text/screen.ts";
import { BoardView } from "./board/BoardView.tsx";
import { aimLeftBy } from "./board/build-picture.ts";
import { closeUp, type Framing } from "./board/framing.ts";
import { isShot } from "./board/shot-timing.ts";
import { useOthersAim } from "./board/use-live-aim.ts";
import { useZoomControl } from "./board/use-zoom-control.ts";
import { Armies, Captives } from "./controls/ArmyPanel.tsx";
import { Banner } from "./controls/Banner.tsx";
import { ControlPanel } from "./controls/ControlPanel.tsx";
import { DiceTray } from "./controls/DiceTray.tsx";
import { assistedShot } from "./controls/marked-places.ts";
import { MoveButtons } from "./controls/MoveButtons.tsx";
import { AimCaption } from "./controls/ShotCaptions.tsx";
import { type Controls, useControls } from "./controls/use-controls.ts";
import { ZoneStatus } from "./controls/ZoneStatus.tsx";
import styles from "./Screen.module.css";

function framingOf(
  { view, layout, seats }: ScreenProps<Naboo>,
  { isAssisting }: Controls,
  isWatchingAim: boolean,
): Framing {
  const { name } = view.phase;
  if (isAssisting) return { on: name === "wall" ? "slots" : "choice" };
  const isOwnTurn = seats.some(({ seat }) => seat === actor(view));
  const behind = isWatchingAim || (isOwnTurn && layout === "controller") ? sideOfSeat(view.seat) : null;
  if (name === "launch") return { on: "field", behind };
  if (name === "wall" || name === "opening" || name === "over") return { on: "wall", behind };
  return { on: isOwnTurn ? "choice" : "board" };
}

/** The result, or else the log's latest line. A roll is kept back until its die has landed. */
function latestNews(props: ScreenProps<Naboo>): string {
  const { past, event, view, players } = props;
  if (view.phase.name === "over") return ENDING.result(view.phase.outcome, view, players);
  const events = event && event.type !== "rolled" ? [...past, event] : past;
  const latest = events.findLast((each) => describe(each, props) !== null);
  return (latest && describe(latest, props)) ?? "";
}

export function Screen(props: ScreenProps<Naboo>): ReactNode {
  const { pieces, options, players, layout, view, event, past, waitingOn, seats } = props;
  const controls = useControls(props);
  const { config, own, moves, act, asked, places, aiming, aim } = controls;
  const zoomControl = useZoomControl(places, view.turns);
  const focusKeeper = useKeptFocus(["[data-first]", '[aria-label="Board"] [data-next]']);
  const shot = (event ? [...past, event] : past).findLast(isShot) ?? null;
  const side = sideOfSeat(view.seat);
  const isBotsShot = event !== null && isShot(event) && at(players, event.seat).bot;
  const windUpFrom = isBotsShot ? aimLeftBy(past.findLast(isShot) ?? null, side) : undefined;
  const moment = { squares: view.squares, event, shot, windUpFrom };
  const previewed = useOthersAim(view);
  const othersAim = event ? null : previewed;
  const seat =
    own?.seat ??
    (event && "seat" in event ? event.seat : undefined) ??
    (event ? view.seat : waitingOn[0]) ??
    view.seat;
  const instructions = instructionsFor(config, view, shot?.type === "wall-shot" ? shot : undefined);
  const marks = places.filter(({ move }) => move).map(({ mark }) => mark);
  const advice = own ? (touchHint(view, marks, zoomControl.level) ?? instructions.hint) : latestNews(props);
  const hint = asked ? answerTo(config, view, asked, own !== undefined) : advice;
  const offersAssist = asked !== null && assistedShot(view, moves, asked) !== undefined;
  const isOver = view.phase.name === "over";
  const whose = own && seats.length === 1 ? PANELS.yourMove : at(players, seat).name;
  const showsOwners = isSplit(options, players.length);

  const board = (
    <>
      <BoardView
        pieces={pieces}
        moment={moment}
        framing={closeUp(moment) ?? framingOf(props, controls, othersAim !== null)}
        side={side}
        places={places}
        zoomControl={zoomControl}
        onAsk={controls.ask}
        isWaiting={controls.isWaiting}
        showsOwners={showsOwners}
        wantedSlot={asked && "slot" in asked ? asked.slot : null}
        restingAim={seats.some((each) => each.seat === view.seat) ? aim : undefined}
        aiming={aiming}
        othersAim={othersAim}
        help={at(options.aimHelp, seat)}
      />
      {othersAim && <AimCaption player={at(players, seat)} side={side} aim={othersAim} />}
      <Banner pieces={pieces} event={event} shot={shot} players={players} onSkip={props.skipEvent} />
      <Captives pieces={pieces} moves={moves} act={act} showsOwners={showsOwners} />
    </>
  );
  const panel = (
    <ControlPanel
      side={sideOfSeat(seat)}
      whose={isOver ? "" : whose}
      portrait={isOver ? undefined : at(players, seat).portrait}
      title={instructions.title}
      hint={hint}
      isLarge={layout === "tv"}
      dice={!aiming && <DiceTray die={pieces.die} past={past} event={event} />}
      aiming={offersAssist && !aiming?.isDrawn ? null : aiming}
    >
      <MoveButtons view={view} controls={controls} zoomControl={zoomControl} />
    </ControlPanel>
  );
  // A controller leaves the armies to the TV, unless it must say whose figures are whose.
  const armies = (layout !== "controller" || showsOwners) && (
    <Armies
      pieces={pieces}
      players={players}
      squares={view.squares}
      active={isOver ? null : seat}
      showsOwners={showsOwners}
    />
  );
  return (
    <GameLayout
      className={clsx(styles.screen, styles[layout], seats.length === 0 && styles.watching)}
      summary={<ZoneStatus pieces={pieces} squares={view.squares} turn={turnCount(options, view)} />}
      players={armies}
      board={board}
      controls={panel}
      {...focusKeeper}
    />
  );
}
