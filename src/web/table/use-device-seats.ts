import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef } from "react";
import { useLocation } from "wouter";
import type { Frame } from "../../protocol/messages.ts";
import { isKind, WRONG_TOKEN } from "../../protocol/roles.ts";
import { api } from "../api.ts";
import { mostPowerful, tokensOfKind } from "../connection/tokens.ts";
import { useFeeds } from "../connection/use-feeds.ts";
import { type TokenChange, useTokens } from "../connection/use-tokens.ts";
import { forgetToken, recallTable, rememberSummary, rememberTable } from "../remembered.ts";
import { toastOnFailure, toast } from "../parts/toast.ts";
import { gamesQuery } from "../queries.ts";
import type { HeldSeat, DeviceSeats } from "./device-seats.ts";

/** Goes to the next table if it is created while this page is open. `next` is undefined until the table is known. */
function useFollowNextTable(next: string | null | undefined, tokens: string[]): void {
  const [, navigate] = useLocation();
  const firstSeen = useRef(next);
  useEffect(() => {
    if (firstSeen.current === undefined) firstSeen.current = next;
    if (next && next !== firstSeen.current) navigate(`/table/${next}`, { state: { tokens } });
  }, [next, tokens, navigate]);
}

/** An invitation opened after the start leads back to the seats that this browser took with it. */
function useRememberedSeats(
  id: string,
  hasStarted: boolean,
  tokens: string[],
  changeTokens: TokenChange,
): void {
  const isInvited = tokens.length > 0 && tokens.every((token) => isKind(token, "invite"));
  useEffect(() => {
    const seats = recallTable(id)?.tokens.filter((token) => isKind(token, "seat")) ?? [];
    if (hasStarted && isInvited && seats.length > 0) changeTokens((held) => [...held, ...seats]);
  }, [id, hasStarted, isInvited, changeTokens]);
}

/** Notes what the home page needs to list this table with no server: whenever its seats or its status change. */
function useRememberSummary(id: string, frame: Frame | null | undefined): void {
  const keep = useEffectEvent(() => {
    if (!frame) return;
    const { status, outcome, waitingOn, table } = frame;
    const { game, seats, halt } = table;
    rememberSummary(id, { game, status, seats, outcome, waitingOn, halt: halt?.kind ?? null });
  });
  useEffect(() => keep(), [frame?.table, frame?.status]);
}

export function useDeviceSeats(id: string): {
  device?: DeviceSeats;
  failure?: string;
  postponedReason?: string;
} {
  const [tokens, changeTokens] = useTokens(id);
  const feeds = useFeeds(id, tokens);
  const { data: games, error } = useQuery(gamesQuery);
  const [primary] = feeds;
  const frame = primary?.frame;
  const seats = feeds.flatMap((live): HeldSeat[] => {
    const { frame: own, feed } = live;
    return own && own.seat !== null && feed.token
      ? [{ seat: own.seat, token: feed.token, frame: own, live }]
      : [];
  });
  useFollowNextTable(frame?.table.next, tokens);
  useRememberedSeats(id, Boolean(frame?.view), tokens, changeTokens);

  const heldSeats = frame && seats.map(({ seat }) => seat).join();
  useEffect(() => {
    if (typeof heldSeats !== "string" || tokens.length === 0) return;
    rememberTable(id, tokens, heldSeats === "" ? [] : heldSeats.split(",").map(Number));
  }, [id, tokens, heldSeats]);

  useRememberSummary(id, frame);

  // For a moment after the tokens change, the feeds are still those of the old ones.
  const current = feeds.filter(({ feed: { token } }) => token === undefined || tokens.includes(token));
  const lostToken = current.find(({ dismissedReason }) => dismissedReason === WRONG_TOKEN)?.feed.token;
  const hasOthers = tokens.some((token) => token !== lostToken);
  useEffect(() => {
    if (!lostToken) return;
    forgetToken(id, lostToken);
    if (!hasOthers) return;
    changeTokens((held) => held.filter((token) => token !== lostToken));
    toast(WRONG_TOKEN);
  }, [id, lostToken, hasOthers, changeTokens]);

  const failure =
    error?.message ??
    (lostToken && hasOthers ? null : current.find(({ dismissedReason }) => dismissedReason)?.dismissedReason);
  if (failure) return { failure };
  const game = games?.find((candidate) => candidate.id === frame?.table.game);
  if (!primary || !frame || !games || !game)
    return { postponedReason: primary?.postponedReason ?? undefined };

  const bestToken = mostPowerful(tokens);
  const send: DeviceSeats["send"] = (command, token = bestToken) => api.command(id, token, command);
  return {
    device: {
      id,
      game,
      games,
      primary,
      frame,
      presence: primary.pulse?.presence ?? frame.presence,
      seats: seats.sort((a, b) => a.seat - b.seat),
      isHost: tokensOfKind(tokens, "host").length > 0,
      isScreen: tokensOfKind(tokens, "screen").length > 0 && seats.length === 0,
      tokens,
      bestToken,
      changeTokens,
      send,
      async giveUp(leaving, kept) {
        changeTokens((held) => [...held.filter((token) => !leaving.includes(token)), ...kept]);
        for (const token of leaving) {
          await send({ type: "leave" }, token);
          forgetToken(id, token);
        }
      },
      sendOrToast: (command, token) => toastOnFailure(send(command, token)),
    },
  };
}
