import { useEffect, useRef, useState } from "react";
import { isKind } from "../../protocol/roles.ts";
import { httpTransport } from "../transport/http-transport.ts";
import { Feed, type FeedState } from "./feed.ts";

const transport = httpTransport(document.baseURI);

export interface LiveFeed extends FeedState {
  feed: Feed;
}

/** One for each seat. Unless there is just one seat, a feed without secrets comes first. */
function tokensToFollow(tokens: string[]): (string | undefined)[] {
  const seats = tokens.filter((token) => isKind(token, "seat"));
  if (seats.length === 1) return seats;
  const others = tokens.filter((token) => !seats.includes(token));
  return [others.find((token) => isKind(token, "screen")) ?? others[0], ...seats];
}

/** This tab's connections. The first is the one whose view is displayed. */
export function useFeeds(id: string, tokens: string[]): LiveFeed[] {
  const open = useRef<Feed[]>([]);
  const [feeds, setFeeds] = useState<LiveFeed[]>([]);

  useEffect(() => {
    const hasSeat = tokens.some((token) => isKind(token, "seat"));
    const wanted = tokensToFollow(tokens).map((token) => {
      const seated = hasSeat && token === undefined;
      const same = open.current.find((feed) => feed.token === token && feed.seated === seated);
      return same ?? new Feed(transport, id, token, seated);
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
