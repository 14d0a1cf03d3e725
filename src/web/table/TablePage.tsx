import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Lobby } from "../lobby/Lobby.tsx";
import { Loading, Trouble } from "../parts/MessagePage.tsx";
import { screenQuery } from "../queries.ts";
import { LiveGame } from "./LiveGame.tsx";
import { useSitting } from "./use-device-seats.ts";

export function TablePage({ id }: { id: string }): ReactNode {
  const { sitting, trouble, hindrance } = useSitting(id);
  const { data: screen, error } = useQuery(screenQuery(sitting?.game.id));
  if (trouble) return <Trouble title="This table cannot be opened" message={trouble} />;
  if (!sitting) return <Loading message={hindrance} />;
  if (sitting.frame.status === "waiting") return <Lobby sitting={sitting} />;
  if (error) return <Trouble title="The board did not load" message={error.message} canRetry />;
  const { pieces, feed } = sitting.primary;
  if (!screen || !pieces) return <Loading />;
  return <LiveGame key={feed.token} sitting={sitting} screen={screen} pieces={pieces} />;
}
