import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { GameContext, GameTypes } from "../../engine/game.ts";
import { isPhone, useShape } from "../../widgets/layout/shape.ts";
import type { GameScreen, ScreenMode, OwnSeat, ScreenClock } from "../../widgets/screen.ts";
import { silence } from "../../widgets/sound.ts";
import { api } from "../api.ts";
import type { FeedState, FrameListener } from "../connection/feed.ts";
import { toast } from "../parts/toast.ts";
import type { Displayed } from "./playback.ts";
import type { DeviceSeats } from "./device-seats.ts";
import { usePreviews } from "./use-previews.ts";
import { useRollForMe } from "./use-roll-for-me.ts";
import { useSkipAhead } from "./use-skip-ahead.ts";
import { useSecrets } from "./use-secrets.ts";
import { usePlayback } from "./use-playback.ts";

export interface LiveGame {
  context: GameContext;
  displayed: Displayed | null;
  seats: OwnSeat<GameTypes>[];
  clock: ScreenClock;
  /** Whether `skip` would also pass the turns that bots have yet to play. */
  maySkipAhead: boolean;
  skip: () => void;
  loadWholeLog: () => void;
  skipEvent: () => void;
}

/** Returns the same object for as long as its contents are equal, so that screens can depend on it. */
function useStable<Value>(value: Value): Value {
  const [stable, setStable] = useState(value);
  if (JSON.stringify(value) === JSON.stringify(stable)) return stable;
  setStable(value);
  return value;
}

function clockOf(pulse: FeedState["pulse"], isOnline: boolean): ScreenClock {
  if (!pulse) return { now: () => 0, running: false };
  const { clock, receivedAt, lostAt } = pulse;
  const elapsed = (): number => Math.max(0, (lostAt ?? performance.now()) - receivedAt - clock.startsIn);
  return { now: () => clock.now + (clock.running ? elapsed() : 0), running: clock.running && isOnline };
}

function ownSeats(
  { seats, primary, frame: { table } }: DeviceSeats,
  displayed: Displayed,
): OwnSeat<GameTypes>[] {
  return seats.map(({ seat, frame, live }) => {
    const isShown = table.wallClock || (displayed.isCaughtUp && displayed.seq === frame.seq);
    return {
      seat,
      // Against a wall clock, moves do not wait for playback, and their view is the latest too.
      view: live === primary && !table.wallClock ? displayed.view : (frame.view ?? displayed.view),
      moves: isShown && !live.isActing ? frame.actions : [],
      act: (action) => live.feed.act(frame.seq, action, toast),
      preview: live.feed.sendPreview,
    };
  });
}

export function useLiveGame(
  device: DeviceSeats,
  screen: GameScreen,
  pieces: object,
  layout: ScreenMode,
): LiveGame {
  const { table } = device.frame;
  const { feed, pulse, isOnline } = device.primary;
  const options = useStable(table.options);
  const players = useStable(
    table.seats.map(({ name, bot, portrait }) => ({
      name: name ?? "",
      bot: bot !== null,
      portrait: portrait ?? undefined,
    })),
  );
  const context = useMemo(() => ({ pieces, options, players }), [pieces, options, players]);
  const isOnPhone = isPhone(useShape()) || layout === "controller";
  const phoneSeats = isOnPhone ? device.seats.map(({ seat }) => seat) : [];
  const playbackOptions = { hasWallClock: table.wallClock, isSilent: layout === "controller", phoneSeats };
  const [playback, displayed] = usePlayback(screen, context, playbackOptions);
  const skipAhead = useSkipAhead(device);
  const isSkipping = useEffectEvent(() => skipAhead.isSkipping);

  useEffect(() => {
    const show: FrameListener = (
      { view, table: { tempo }, seq, since, events, notices, undone, waitingOn, outcome },
      kind,
    ) => {
      if (view === null) return;
      const step = { view, seq, since, events, notices, undone, waitingOn, outcome };
      if (kind === "rewound") playback.jumpTo(step);
      else if (kind === "history" || tempo === "instant" || document.hidden) playback.catchUp(step);
      else if (isSkipping() && !outcome) playback.catchUp(step);
      else playback.play(step);
    };
    const { frame } = feed.state.get();
    if (frame) show(frame, "rewound");
    feed.onFrame = show;
    return () => {
      feed.onFrame = null;
    };
  }, [feed, playback]);

  usePreviews(device);

  const wholeLog = useMutation({
    mutationFn: () => api.wholeLog(device.id, feed.token),
    onSuccess: (log) => playback.fillGaps(log),
  });

  const isHalted = table.halt !== null;
  useEffect(() => {
    if (!isHalted) return;
    playback.catchUp();
    silence();
  }, [isHalted, playback]);

  // Against a wall clock, moves do not wait for playback, so the view that goes with them must not either.
  const spectator = table.wallClock ? device.frame : displayed;
  const seats = useRollForMe(
    device,
    displayed ? ownSeats(device, displayed) : [],
    screen,
    skipAhead.isSkipping,
  );

  return {
    skipEvent: playback.skipEvent,
    context,
    displayed,
    seats: useSecrets(seats, screen, spectator),
    clock: useMemo(() => clockOf(pulse, isOnline), [pulse, isOnline]),
    loadWholeLog: () => wholeLog.mutate(),
    maySkipAhead: skipAhead.maySkip,
    skip() {
      skipAhead.start();
      playback.catchUp();
      silence();
    },
  };
}
