import { useEffect } from "react";
import { useIsHidden } from "../table/use-is-hidden.ts";
import { canPush, closeNotice } from "./browser-push.ts";

/** Takes a table's notice off the device once the table is on screen. One that stays does no harm. */
export function useNoticeClosed(table: string): void {
  const isHidden = useIsHidden();
  useEffect(() => {
    if (!isHidden && canPush()) closeNotice(table).catch(() => undefined);
  }, [table, isHidden]);
}
