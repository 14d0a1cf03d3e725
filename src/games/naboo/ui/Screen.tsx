import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../engine/lists.ts";
import { GameLayout } from "../../../widgets/layout/GameLayout.tsx";
import type { ScreenProps } from "../../../widgets/screen.ts";
import { useKeptFocus } from "../../../widgets/use-kept-focus.ts";
import { describe } from "../text/log.ts";
import { isSplit, sideOfSeat } from "../rules/armies.ts";
import type { Naboo } from "../rules/state.ts";
import { actor } from "../rules/turns.ts";
import { Armies, Captives } from "./controls/ArmyPanel.tsx";
import { Banner } from "./controls/Banner.tsx";
import { DiceTray } from "./controls/DiceTray.tsx";
import { OrderButtons } from "./controls/MoveButtons.tsx";
import { OrdersPanel } from "./controls/ControlPanel.tsx";
import { ZoneLamps } from "./controls/ZoneStatus.tsx";
import { answerTo, ordersFor, touchHint, turnCount } from "../text/instructions.ts";
import styles from "./Screen.module.css";
import { assistedShot } from "./controls/marked-places.ts";
import { closeUp, type Framing } from "./board/framing.ts";
import { isShot } from "./board/shot-timing.ts";
import { Stage } from "./board/BoardView.tsx";
import { useZoomControl } from "./board/use-zoom-control.ts";
import { type Command, useCommand } from "./controls/use-controls.ts";

function framingOf({ view, layout, seats }: ScreenProps<Naboo>, { isAssisting }: Command): Framing {
  const { name } = view.phase;
  if (isAssisting) return { on: name === "wall" ? "slots" : "choice" };
  const isOwnTurn = seats.some(({ seat }) => seat === actor(view));
  const behind = isOwnTurn && layout === "controller" ? sideOfSeat(view.seat) : null;
  if (name === "launch") return { on: "field", behind };
  if (name === "wall" || name === "opening" || name === "over") return { on: "wall", behind };
  return { on: isOwnTurn ? "choice" : "board" };
}

/** The latest thing worth telling. A roll is kept back until its die has landed. */
function news(props: ScreenProps<Naboo>): string {
  const { past, event } = props;
  const told = event && event.type !== "rolled" ? [...past, event] : past;
  const latest = told.findLast((each) => describe(each, props) !== null);
  return (latest && describe(latest, props)) ?? "";
}

export function Screen(props: ScreenProps<Naboo>): ReactNode {
  const { pieces, options, players, layout, view, event, past, waitingOn, seats } = props;
  const command = useCommand(props);
  const { battle, own, moves, act, asked, spots, aiming, aim } = command;
  const zoomControl = useZoomControl(spots, view.turns);
  const focusKeeper = useKeptFocus(["[data-first]", '[aria-label="Board"] [data-next]']);
  const shot = (event ? [...past, event] : past).findLast(isShot) ?? null;
  const moment = { squares: view.squares, event, shot };
  const seat =
    own?.seat ??
    (event && "seat" in event ? event.seat : undefined) ??
    (event ? view.seat : waitingOn[0]) ??
    view.seat;
  const orders = ordersFor(battle, view);
  const advice = own ? (touchHint(view, spots, zoomControl.level) ?? orders.hint) : news(props);
  const hint = asked ? answerTo(battle, view, asked, own !== undefined) : advice;
  const offersAssist = asked !== null && assistedShot(view, moves, asked) !== undefined;
  const isOver = view.phase.name === "over";
  const whose = own && seats.length === 1 ? "Your move" : at(players, seat).name;
  const showsOwners = isSplit(options, players.length);

  const board = (
    <>
      <Stage
        pieces={pieces}
        moment={moment}
        framing={closeUp(moment) ?? framingOf(props, command)}
        side={sideOfSeat(view.seat)}
        spots={spots}
        zoomControl={zoomControl}
        onAsk={command.ask}
        isWaiting={command.isWaiting}
        showsOwners={showsOwners}
        wantedSlot={asked && "slot" in asked ? asked.slot : null}
        restingAim={seats.some((each) => each.seat === view.seat) ? aim : undefined}
        aiming={aiming}
        help={at(options.aimHelp, seat)}
      />
      <Banner pieces={pieces} event={event} />
      <Captives pieces={pieces} moves={moves} act={act} showsOwners={showsOwners} />
    </>
  );
  const controls = (
    <OrdersPanel
      side={sideOfSeat(seat)}
      whose={isOver ? "" : whose}
      title={orders.title}
      hint={hint}
      isLarge={layout === "tv"}
      dice={!aiming && <DiceTray die={pieces.die} past={past} event={event} />}
      aiming={offersAssist && !aiming?.isDrawn ? null : aiming}
    >
      <OrderButtons view={view} command={command} zoomControl={zoomControl} />
    </OrdersPanel>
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
      summary={<ZoneLamps pieces={pieces} squares={view.squares} turn={turnCount(options, view)} />}
      players={armies}
      board={board}
      controls={controls}
      {...focusKeeper}
    />
  );
}
