import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { SCREENS } from "../games/screens.ts";
import { api } from "./api.ts";
import { Loading, ErrorPage } from "./parts/MessagePage.tsx";
import { ScreenBox, SoundButton, GamePage, TopBar } from "./parts/GamePage.tsx";
import { useTitle } from "./use-title.ts";
import * as text from "./text/common.ts";

export function ExtraPageRoute({ game, path }: { game: string; path: string }): ReactNode {
  const show = SCREENS[game]?.extraPages.find((candidate) => candidate.path === path);
  const { data: page, error } = useQuery({
    queryKey: ["page", game, path],
    queryFn: show ? () => show.load(() => api.builtInEdition(game)) : skipToken,
    staleTime: Infinity,
  });
  useTitle(show?.label);
  if (!show) return <ErrorPage title={text.nothingHere} message={text.noSuchPage} />;
  if (error) return <ErrorPage title={text.pageDidNotLoad} message={error.message} canRetry />;
  if (!page) return <Loading />;
  return (
    <GamePage>
      <TopBar title={show.label}>
        <SoundButton />
      </TopBar>
      <ScreenBox>
        <page.default />
      </ScreenBox>
    </GamePage>
  );
}
