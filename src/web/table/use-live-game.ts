import { useEffect, useMemo } from "react";
import type { GameContext, GameTypes } from "../../engine/game.ts";
import type { GameScreen, Layout, OwnSeat, ScreenClock } from "../../widgets/screen.ts";
import { silence } from "../../widgets/sound.ts";
import { api } from "../api.ts";
import type { FeedState, FrameListener } from "../connection/feed.ts";
import { attempt, toast } from "../parts/toast.ts";
import type { OnShow } from "./playback.ts";
import type { Sitting } from "./device-seats.ts";
import { useSecrets } from "./use-secrets.ts";
import { usePlayback } from "./use-playback.ts";

export interface LiveGame {
  context: GameContext;
  onShow: OnShow | null;
  seats: OwnSeat<GameTypes>[];
  clock: ScreenClock;
  skip: () => void;
  loadWholeLog: () => void;
}

/** The same object for as long as it says the same, so that screens can depend on it. */
function useSteady<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  const parse: (json: string) => Value = JSON.parse;
  return useMemo(() => parse(text), [parse, text]);
}

function clockOf(pulse: FeedState["pulse"], isOnline: boolean): ScreenClock {
  if (!pulse) return { now: () => 0, running: false };
  const { clock, heardAt, lostAt } = pulse;
  const elapsed = (): number => Math.max(0, (lostAt ?? performance.now()) - heardAt - clock.startsIn);
  return { now: () => clock.now + (clock.running ? elapsed() : 0), running: clock.running && isOnline };
}

function ownSeats({ seats, frame: { table } }: Sitting, onShow: OnShow): OwnSeat<GameTypes>[] {
  return seats.map(({ seat, frame, live }) => {
    const isShown = table.wallClock || (onShow.isCaughtUp && onShow.seq === frame.seq);
    return {
      seat,
      view: seats.length === 1 ? onShow.view : (frame.view ?? onShow.view),
      moves: isShown && !live.isActing ? frame.actions : [],
      act: (action) => live.feed.act(frame.seq, action, toast),
    };
  });
}

export function useLiveGame(sitting: Sitting, screen: GameScreen, pieces: object, layout: Layout): LiveGame {
  const { table } = sitting.frame;
  const { feed, pulse, isOnline } = sitting.primary;
  const options = useSteady(table.options);
  const players = useSteady(table.seats.map(({ name, bot }) => ({ name: name ?? "", bot: bot !== null })));
  const context = useMemo(() => ({ pieces, options, players }), [pieces, options, players]);
  const manner = { isRace: table.wallClock, isSilent: layout === "controller" };
  const [playback, onShow] = usePlayback(screen, context, manner);

  useEffect(() => {
    const show: FrameListener = (
      { view, table: { tempo }, seq, since, events, notices, waitingOn, outcome },
      kind,
    ) => {
      if (view === null) return;
      const beat = { view, seq, since, events, notices, waitingOn, outcome };
      if (kind === "rewound") playback.jumpTo(beat);
      else if (kind === "history" || tempo === "instant" || document.hidden) playback.catchUp(beat);
      else playback.play(beat);
    };
    const { frame } = feed.state.get();
    if (frame) show(frame, "rewound");
    feed.onFrame = show;
    return () => {
      feed.onFrame = null;
    };
  }, [feed, playback]);

  const isHalted = table.halt !== null;
  useEffect(() => {
    if (!isHalted) return;
    playback.catchUp();
    silence();
  }, [isHalted, playback]);

  return {
    context,
    onShow,
    seats: useSecrets(onShow ? ownSeats(sitting, onShow) : [], screen, onShow),
    clock: useMemo(() => clockOf(pulse, isOnline), [pulse, isOnline]),
    loadWholeLog: () => attempt(api.wholeLog(sitting.id, feed.token).then((log) => playback.fillGaps(log))),
    skip() {
      playback.catchUp();
      silence();
    },
  };
}
