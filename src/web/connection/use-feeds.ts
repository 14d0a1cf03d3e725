import { useEffect, useRef, useState } from "react";
import { connect } from "#host/connect.ts";
import { Feed, type FeedState } from "./feed.ts";
import { connectionsFor } from "./tokens.ts";

export interface LiveFeed extends FeedState {
  feed: Feed;
}

/** This tab's connections. The first is the one whose view is displayed. */
export function useFeeds(id: string, tokens: string[]): LiveFeed[] {
  const open = useRef<Feed[]>([]);
  const [feeds, setFeeds] = useState<LiveFeed[]>([]);

  useEffect(() => {
    const wanted = connectionsFor(tokens).map(({ token, seated }) => {
      const same = open.current.find((feed) => feed.token === token && feed.seated === seated);
      return same ?? new Feed({ connect }, id, token, seated);
    });
    for (const feed of open.current) if (!wanted.includes(feed)) feed.close();
    open.current = wanted;
    const read = (): void => setFeeds(wanted.map((feed) => ({ ...feed.state.get(), feed })));
    const subscriptions = wanted.map((feed) => feed.state.subscribe(read));
    read();
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }, [id, tokens]);

  useEffect(() => () => open.current.splice(0).forEach((feed) => feed.close()), []);
  return feeds;
}
