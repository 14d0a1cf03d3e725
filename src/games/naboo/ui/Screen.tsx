import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../engine/lists.ts";
import { Button } from "../../../widgets/Button.tsx";
import type { ScreenProps } from "../../../widgets/screen.ts";
import { useKeptFocus } from "../../../widgets/useKeptFocus.ts";
import { describe } from "../describe.ts";
import { sideOfSeat } from "../rules/armies.ts";
import { SIDES } from "../rules/pieces.ts";
import type { Action, Naboo } from "../rules/shapes.ts";
import { ArmyPanel, Captives } from "./hud/ArmyPanel.tsx";
import { Banner } from "./hud/Banner.tsx";
import { DiceTray } from "./hud/DiceTray.tsx";
import { OrdersPanel } from "./hud/OrdersPanel.tsx";
import { ZoneLamps } from "./hud/ZoneLamps.tsx";
import { answerTo, buttonsFor, ordersFor } from "./orders.ts";
import styles from "./Screen.module.css";
import { assistedShot } from "./spots.ts";
import { closeUp, type Framing } from "./stage/framing.ts";
import { isShot } from "./stage/shot-timing.ts";
import { Stage } from "./stage/Stage.tsx";
import { useFrameBox } from "./stage/useFrameBox.ts";
import { useCommand } from "./useCommand.ts";

function isAside({ type }: Action): boolean {
  return type === "pass" || type === "offer-draw" || type === "answer-draw";
}

function framingOf({ view, layout, seats }: ScreenProps<Naboo>): Framing {
  const { name } = view.phase;
  const isInHand = layout === "controller" && seats.some(({ seat }) => seat === view.seat);
  const behind = isInHand ? sideOfSeat(view.seat) : null;
  if (name === "launch") return { on: "field", behind };
  return name === "wall" || name === "opening" || name === "over" ? { on: "wall", behind } : { on: "board" };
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
  const { battle, own, moves, act, asked, spots, aiming, aim } = useCommand(props);
  const [frame, frameRef] = useFrameBox();
  const focusKeeper = useKeptFocus(["[data-first]", "[data-live]"]);
  const shot = (event ? [...past, event] : past).findLast(isShot) ?? null;
  const moment = { squares: view.squares, event, shot };
  const seat =
    own?.seat ??
    (event && "seat" in event ? event.seat : undefined) ??
    (event ? view.seat : waitingOn[0]) ??
    view.seat;
  const orders = ordersFor(battle, view);
  const hint = asked ? answerTo(battle, view, asked, own !== undefined) : own ? orders.hint : news(props);
  const offersAssist = asked !== null && assistedShot(view, moves, asked) !== undefined;
  const isOver = view.phase.name === "over";
  const whose = own && seats.length === 1 ? "Your move" : at(players, seat).name;

  return (
    <div className={clsx(styles.screen, styles[layout])} {...focusKeeper}>
      {frame && (
        <Stage
          pieces={pieces}
          moment={moment}
          framing={closeUp(moment) ?? framingOf(props)}
          frame={frame}
          side={sideOfSeat(view.seat)}
          spots={spots}
          wantedSlot={asked && "slot" in asked ? asked.slot : null}
          restingAim={seats.some((each) => each.seat === view.seat) ? aim : undefined}
          aiming={aiming}
          help={at(options.aimHelp, seat)}
        />
      )}
      <div ref={frameRef} className={styles.frame}>
        <Banner pieces={pieces} event={event} />
        <Captives pieces={pieces} moves={moves} act={act} />
      </div>
      {layout !== "controller" &&
        SIDES.map((side) => (
          <ArmyPanel
            key={side}
            pieces={pieces}
            players={players}
            side={side}
            view={view}
            active={isOver ? [] : [seat]}
          />
        ))}
      <ZoneLamps pieces={pieces} squares={view.squares} />
      <OrdersPanel
        side={sideOfSeat(seat)}
        whose={isOver ? "" : whose}
        title={orders.title}
        hint={hint}
        dice={!aiming && <DiceTray die={pieces.die} past={past} event={event} />}
        aiming={offersAssist && !aiming?.isDrawn ? null : aiming}
      >
        {buttonsFor(view, moves, asked).map(({ label, action }) => (
          <Button
            key={label}
            look={isAside(action) ? "plain" : "primary"}
            data-first={isAside(action) ? undefined : ""}
            onClick={() => act(action)}
          >
            {label}
          </Button>
        ))}
      </OrdersPanel>
    </div>
  );
}
