import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { range } from "../../engine/lists.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { tokenIn } from "../../protocol/roles.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { FileButton } from "../../widgets/FileButton.tsx";
import { ownVideo, pickVideo } from "../../widgets/own-video.ts";
import { useSignal } from "../../widgets/signal.ts";
import { api } from "../api.ts";
import * as text from "../text/editions.ts";
import { Step } from "./Steps.tsx";
import styles from "./Steps.module.css";
import type { Draft } from "./use-draft.ts";

interface OwnTapeProps {
  game: CatalogueEntry;
  draft: Draft;
  example: string;
}

/** Creates a table with open seats, and makes this page its host and its shared screen. */
function useSharedScreen(game: CatalogueEntry): { isBusy: boolean; open: (edition: string) => void } {
  const [, navigate] = useLocation();

  async function createTable(edition: string): Promise<void> {
    const seats = range(Math.max(...game.playerCounts)).map(() => ({}));
    const { id, links } = await api.createTable({ game: game.id, edition, seats, lobby: true });
    const tokens = [links.host, links.screen].map(tokenIn);
    navigate(`/table/${id}`, { state: { tokens } });
  }
  const { isPending, mutate } = useMutation({ mutationFn: createTable });
  return { isBusy: isPending, open: mutate };
}

export function OwnTape({ game, draft, example }: OwnTapeProps): ReactNode {
  const video = useSignal(ownVideo);
  const { isBusy, open } = useSharedScreen(game);
  const edition = draft.result?.kept;
  const hasCues = edition?.files.some(({ name }) => name.endsWith(".vtt")) ?? false;
  return (
    <section aria-label={text.ownTape}>
      <h2 className={styles.heading}>{text.ownTape}</h2>
      <ol className={styles.steps}>
        <Step title={text.cueSheetStep}>
          <p>{hasCues ? text.cueSheetReady : text.cueSheetHelp}</p>
          <div className={styles.buttons}>
            <a className={buttonClass()} href={example} download="tape.vtt">
              {text.getExample}
            </a>
            <FileButton label={text.chooseCueSheet} onFiles={draft.add} />
          </div>
        </Step>
        <Step title={text.videoStep}>
          <p>{video ? text.videoChosen(video.name) : text.videoHelp}</p>
          <FileButton
            label={text.chooseVideo}
            accept="video/*,.mkv"
            onFiles={([file]) => file && pickVideo(file)}
          />
        </Step>
        <Step title={text.screenStep}>
          <p>{text.screenHelp}</p>
          <Button
            look="primary"
            disabled={isBusy || !hasCues || !video}
            onClick={() => edition && open(edition.id)}
          >
            {text.makeScreen}
          </Button>
        </Step>
      </ol>
    </section>
  );
}
