import { useEffect, useState } from "react";
import { messageOf } from "./api.ts";

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/** Runs `load` whenever it is a new function. The last result stays until the next one comes. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ value }),
      (fault: unknown) => isWanted && setLoaded({ error: messageOf(fault) }),
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  return loaded;
}
