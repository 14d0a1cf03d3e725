import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { tokenIn } from "../../protocol/roles.ts";
import type { Solo } from "../../protocol/solo.ts";
import { api } from "../api.ts";
import { recallName } from "../remembered.ts";
import * as common from "../text/common.ts";
import { recallTry, rememberTry } from "./progress.ts";

export interface Starter {
  isBusy: boolean;
  /** Goes back to the unfinished try, if there is one. */
  start: (solo: Solo) => void;
}

export function useStart(game: string): Starter {
  const [, navigate] = useLocation();

  async function start(solo: Solo): Promise<void> {
    const unfinished = recallTry(game, solo);
    if (unfinished) return navigate(`/table/${unfinished.table}`);
    const { id, seats, links } = await api.createTable({
      game,
      seats: [{ name: recallName() ?? common.defaultPlayerName(0) }],
      ...(solo.kind === "rung" ? { rung: solo.rung } : { daily: solo.date }),
    });
    rememberTry(game, { solo, table: id });
    const tokens = [tokenIn(links.host), ...seats.flatMap((seat) => seat?.token ?? [])];
    navigate(`/table/${id}`, { state: { tokens } });
  }

  const { isPending, mutate } = useMutation({ mutationFn: start });
  return { isBusy: isPending, start: mutate };
}
