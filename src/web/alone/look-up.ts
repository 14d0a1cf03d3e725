import { ApiError } from "../../protocol/transport.ts";
import { api } from "../api.ts";
import { recallTable } from "../remembered.ts";
import { forgetTry, recordResult, type Try } from "./progress.ts";

/**
 * A game can end with no page open, since bots play on. This records the try's result if it has one, and forgets a
 * try whose table or seat is gone. While the server cannot be reached, the try is kept.
 */
export async function lookUp(game: string, started: Try): Promise<void> {
  try {
    const { soloResult } = await api.table(started.table);
    if (soloResult) recordResult(game, started, soloResult);
    else if (!recallTable(started.table)) forgetTry(game, started);
  } catch (fault) {
    if (fault instanceof ApiError && fault.isMissing) forgetTry(game, started);
  }
}
