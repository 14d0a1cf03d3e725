import { type ReactNode, useCallback } from "react";
import { SCREENS } from "../games/screens.ts";
import { Loading, Trouble } from "./parts/Interlude.tsx";
import { ScreenBox, SoundButton, Stage, TopBar } from "./parts/Stage.tsx";
import { useLoaded } from "./useLoaded.ts";
import { useTitle } from "./useTitle.ts";

export function SideShowPage({ game, path }: { game: string; path: string }): ReactNode {
  const show = SCREENS[game]?.sideShows?.find((candidate) => candidate.path === path);
  const { value: page, error } = useLoaded(useCallback(async () => show?.load(), [show]));
  useTitle(show?.label);
  if (!show) return <Trouble title="Nothing here" message="There is no page at this address." />;
  if (error) return <Trouble title="This page did not load" message={error} canRetry />;
  if (!page) return <Loading />;
  return (
    <Stage>
      <TopBar title={show.label}>
        <SoundButton />
      </TopBar>
      <ScreenBox>
        <page.default />
      </ScreenBox>
    </Stage>
  );
}
