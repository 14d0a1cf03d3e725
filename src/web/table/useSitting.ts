import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { isKind, type TokenKind } from "../../protocol/roles.ts";
import { api } from "../api.ts";
import { useFeeds } from "../connection/useFeeds.ts";
import { useTokens } from "../connection/useTokens.ts";
import { forgetToken, rememberTable } from "../memory.ts";
import { attempt, toast } from "../parts/toast.ts";
import { useLoaded } from "../useLoaded.ts";
import type { HeldSeat, Sitting } from "./sitting.ts";

const BEST_FIRST: TokenKind[] = ["host", "seat", "invite", "screen"];

/** Takes everyone who sees the next game being laid along to it. */
function useFollowing(next: string | null | undefined, tokens: string[]): void {
  const [, navigate] = useLocation();
  const hasSeenNone = useRef(false);
  useEffect(() => {
    if (next === null) hasSeenNone.current = true;
    if (next && hasSeenNone.current) navigate(`/table/${next}`, { state: { tokens } });
  }, [next, tokens, navigate]);
}

export function useSitting(id: string): { sitting?: Sitting; trouble?: string } {
  const [tokens, changeTokens] = useTokens(id);
  const feeds = useFeeds(id, tokens);
  const { value: games, error } = useLoaded(api.games);
  const [primary] = feeds;
  const frame = primary?.frame;
  const seats = feeds.flatMap((live): HeldSeat[] => {
    const { frame: own, feed } = live;
    return own && own.seat !== null && feed.token
      ? [{ seat: own.seat, token: feed.token, frame: own, live }]
      : [];
  });
  useFollowing(frame?.table.next, tokens);

  const heldSeats = frame && seats.map(({ seat }) => seat).join();
  useEffect(() => {
    if (typeof heldSeats !== "string" || tokens.length === 0) return;
    rememberTable(id, tokens, heldSeats === "" ? [] : heldSeats.split(",").map(Number));
  }, [id, tokens, heldSeats]);

  const dismissed = feeds.find(({ dismissal, feed }) => dismissal && tokens.includes(feed.token ?? ""));
  const lostToken = dismissed?.feed.token;
  const reason = dismissed?.dismissal;
  const hasOthers = tokens.length > 1;
  useEffect(() => {
    if (!lostToken || !reason) return;
    forgetToken(id, lostToken);
    if (!hasOthers) return;
    changeTokens((held) => held.filter((token) => token !== lostToken));
    toast(reason);
  }, [id, lostToken, reason, hasOthers, changeTokens]);

  const isLost = !hasOthers && (dismissed ?? primary?.feed.token === undefined);
  const trouble = error ?? (isLost ? primary?.dismissal : null);
  if (trouble) return { trouble };
  const game = games?.find((candidate) => candidate.id === frame?.table.game);
  if (!primary || !frame || !games || !game) return {};

  const find = (kind: TokenKind): string | undefined => tokens.find((token) => isKind(token, kind));
  const bestToken = BEST_FIRST.map(find).find((token) => token !== undefined);
  const send: Sitting["send"] = (command, token = bestToken) => api.command(id, token, command);
  return {
    sitting: {
      id,
      game,
      games,
      primary,
      frame,
      presence: primary.pulse?.presence ?? frame.presence,
      seats: seats.sort((a, b) => a.seat - b.seat),
      isHost: find("host") !== undefined,
      isScreen: find("screen") !== undefined && seats.length === 0,
      tokens,
      bestToken,
      changeTokens,
      send,
      order: (command, token) => attempt(send(command, token)),
    },
  };
}
