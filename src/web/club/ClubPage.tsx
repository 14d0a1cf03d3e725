import { type ReactNode, useState } from "react";
import { api } from "../api.ts";
import { TopBar } from "../parts/GamePage.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import { ErrorPage, Loading } from "../parts/MessagePage.tsx";
import { ReplayViewer } from "../replay/ReplayViewer.tsx";
import * as text from "../text/club.ts";
import { useTitle } from "../use-title.ts";
import { Boxes } from "./Boxes.tsx";
import styles from "./ClubPage.module.css";
import { HeadToHead } from "./HeadToHead.tsx";
import { ManageClub } from "./ManageClub.tsx";
import { PastNights } from "./PastNights.tsx";
import { Records } from "./Records.tsx";
import { Standings } from "./Standings.tsx";
import { StartNight } from "./StartNight.tsx";
import { Tonight } from "./Tonight.tsx";
import { useClub } from "./use-club.ts";
import type { NightChoice } from "./use-night-plan.ts";

type Panel = { kind: "manage" } | { kind: "night"; choice?: NightChoice } | { kind: "replay"; table: string };

export function ClubPage({ id }: { id: string }): ReactNode {
  const { club, failure } = useClub(id);
  const [panel, setPanel] = useState<Panel | null>(null);
  useTitle(club?.name);
  if (failure) return <ErrorPage title={text.cannotOpen} message={failure} canRetry />;
  if (!club) return <Loading />;
  const close = (): void => setPanel(null);
  if (panel?.kind === "replay") {
    return (
      <ReplayViewer
        load={(viewer) => api.tableReplay(panel.table, viewer)}
        firstViewer={null}
        leave={{ label: text.backToClub, go: close }}
      />
    );
  }
  const isHost = club.you === null;
  const startNight = isHost ? (choice?: NightChoice) => setPanel({ kind: "night", choice }) : undefined;
  return (
    <div className={styles.page}>
      <TopBar title={club.name}>
        {isHost && (
          <IconButton icon="menu" label={text.manage} onClick={() => setPanel({ kind: "manage" })} />
        )}
      </TopBar>
      <main>
        <Tonight club={club} onStart={startNight} />
        <div className={styles.column}>
          <Standings club={club} />
          <HeadToHead club={club} />
        </div>
        <div className={styles.column}>
          <Records club={club} />
          <PastNights club={club} onReplay={(table) => setPanel({ kind: "replay", table })} />
          <Boxes club={club} onPlay={startNight} />
        </div>
      </main>
      {panel?.kind === "manage" && <ManageClub club={club} onClose={close} />}
      {panel?.kind === "night" && <StartNight club={club} first={panel.choice} onClose={close} />}
    </div>
  );
}
