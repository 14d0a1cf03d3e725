import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { range } from "../../engine/lists.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { tokenIn } from "../../protocol/roles.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { FileButton } from "../../widgets/FileButton.tsx";
import { ownVideo, pickVideo } from "../../widgets/own-video.ts";
import { useSignal } from "../../widgets/signal.ts";
import { api } from "../api.ts";
import { toastOnFailure } from "../parts/toast.ts";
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
  const [isBusy, setBusy] = useState(false);
  async function createTable(edition: string): Promise<void> {
    const seats = range(Math.max(...game.playerCounts)).map(() => ({}));
    const { id, links } = await api.createTable({ game: game.id, edition, seats, lobby: true });
    const tokens = [links.host, links.screen].map(tokenIn);
    navigate(`/table/${id}`, { state: { tokens } });
  }
  return {
    isBusy,
    open(edition) {
      setBusy(true);
      toastOnFailure(createTable(edition).finally(() => setBusy(false)));
    },
  };
}

export function OwnTape({ game, draft, example }: OwnTapeProps): ReactNode {
  const video = useSignal(ownVideo);
  const { isBusy, open } = useSharedScreen(game);
  const edition = draft.result?.kept;
  const hasCues = edition?.files.some(({ name }) => name.endsWith(".vtt")) ?? false;
  return (
    <section aria-label="Your own tape">
      <h2 className={styles.heading}>Your own tape</h2>
      <ol className={styles.steps}>
        <Step title="The cue sheet">
          <p>
            {hasCues
              ? "The cue sheet is ready. Players hear each cue only when its time comes."
              : "A WebVTT file says what happens in the video, and when. Its cues drive the rules."}
          </p>
          <div className={styles.buttons}>
            <a className={buttonClass()} href={example} download="tape.vtt">
              Get an example
            </a>
            <FileButton label="Choose a cue sheet" onFiles={draft.add} />
          </div>
        </Step>
        <Step title="The video">
          <p>
            {video
              ? `${video.name} will play from this device.`
              : "It plays from this device, and is never uploaded."}
          </p>
          <FileButton
            label="Choose the video"
            accept="video/*,.mkv"
            onFiles={([file]) => file && pickVideo(file)}
          />
        </Step>
        <Step title="The shared screen">
          <p>Do this on the TV or laptop that everyone can see. Players then join from their phones.</p>
          <Button
            look="primary"
            disabled={isBusy || !hasCues || !video}
            onClick={() => edition && open(edition.id)}
          >
            Make this the shared screen
          </Button>
        </Step>
      </ol>
    </section>
  );
}
