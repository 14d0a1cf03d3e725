import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { tokenIn } from "../../protocol/roles.ts";
import type { Solo } from "../../protocol/solo.ts";
import { api } from "../api.ts";
import { recallName, rememberTable } from "../remembered.ts";
import * as common from "../text/common.ts";
import { lookUp } from "./look-up.ts";
import { recallTry, rememberTry } from "./progress.ts";

export interface Starter {
  isBusy: boolean;
  /** Goes back to the unfinished try, if there is one. */
  start: (solo: Solo) => void;
}

export function useStart(game: string): Starter {
  const [, navigate] = useLocation();

  async function start(solo: Solo): Promise<void> {
    const last = recallTry(game, solo);
    if (last) await lookUp(game, last);
    const unfinished = recallTry(game, solo);
    if (unfinished) return navigate(`/table/${unfinished.table}`);
    const { id, seats, links } = await api.createTable({
      game,
      seats: [{ name: recallName() ?? common.defaultPlayerName(0) }],
      ...(solo.kind === "rung" ? { rung: solo.rung } : { daily: solo.date }),
    });
    const tokens = [tokenIn(links.host), ...seats.flatMap((seat) => seat?.token ?? [])];
    rememberTable(id, tokens, [seats.findIndex((seat) => seat !== null)]);
    rememberTry(game, { solo, table: id });
    navigate(`/table/${id}`, { state: { tokens } });
  }

  const { isPending, mutate } = useMutation({ mutationFn: start });
  return { isBusy: isPending, start: mutate };
}
