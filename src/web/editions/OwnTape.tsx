import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { EditionFiles } from "../../engine/game.ts";
import { range } from "../../engine/lists.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { tokenIn } from "../../protocol/roles.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import type { TapeEditor } from "../../widgets/editor/editor.ts";
import { FileButton } from "../../widgets/FileButton.tsx";
import { ownVideo } from "../../widgets/own-video.ts";
import { useSignal } from "../../widgets/signal.ts";
import { VideoButton } from "../../widgets/VideoButton.tsx";
import { api } from "../api.ts";
import * as text from "../text/editions.ts";
import { LateCues } from "./LateCues.tsx";
import type { OpenBox } from "./open-box.ts";
import styles from "./Panel.module.css";
import { Panel, Panels } from "./Panel.tsx";
import { uploadBox } from "./upload-box.ts";

interface OwnTapeProps {
  game: CatalogueEntry;
  box: OpenBox;
  tape: TapeEditor;
  example: string | undefined;
  onFiles: (files: File[]) => void;
  onMark: () => void;
}

/** Creates a table with open seats, and makes this page its host and its shared screen. */
function useSharedScreen(game: CatalogueEntry): { isBusy: boolean; open: (files: EditionFiles) => void } {
  const [, navigate] = useLocation();

  async function createTable(files: EditionFiles): Promise<void> {
    const edition = await uploadBox(game.id, files);
    const seats = range(Math.max(...game.playerCounts)).map(() => ({}));
    const { id, links } = await api.createTable({ game: game.id, edition, seats, lobby: true });
    const tokens = [links.host, links.screen].map(tokenIn);
    navigate(`/table/${id}`, { state: { tokens } });
  }
  const { isPending, mutate } = useMutation({ mutationFn: createTable });
  return { isBusy: isPending, open: mutate };
}

export function OwnTape({ game, box, tape, example, onFiles, onMark }: OwnTapeProps): ReactNode {
  const video = useSignal(ownVideo);
  const { isBusy, open } = useSharedScreen(game);
  const { files, playable, problems } = box;
  const { file } = tape.form;
  const hasCues = file in files;
  const wrong = problems.filter((problem) => problem.file === file).length;
  const dropCues = (): void =>
    box.change(Object.fromEntries(Object.entries(files).filter(([name]) => name !== file)));
  return (
    <Panels title={text.ownTape}>
      <Panel title={text.videoStep}>
        <p>{video ? text.videoChosen(video.name) : text.videoHelp}</p>
        <VideoButton label={text.chooseVideo} look="plain" />
      </Panel>
      <Panel title={text.cueSheetStep}>
        <p>{!hasCues ? text.cueSheetHelp : wrong > 0 ? text.cueSheetHas(wrong) : text.cueSheetReady}</p>
        <LateCues box={box} tape={tape} />
        <Button look="primary" onClick={onMark}>
          {text.markVideo}
        </Button>
        <div className={styles.buttons}>
          <FileButton label={text.chooseCueSheet} look="plain" onFiles={onFiles} />
          {hasCues ? (
            <Button onClick={dropCues}>{text.dropCueSheet}</Button>
          ) : (
            <a className={buttonClass()} href={example} download={file}>
              {text.getExample}
            </a>
          )}
        </div>
      </Panel>
      <Panel title={text.screenStep}>
        <p>{text.screenHelp}</p>
        <Button
          look="primary"
          disabled={isBusy || !playable || !hasCues || !video}
          onClick={() => playable && open(playable.files)}
        >
          {text.makeScreen}
        </Button>
      </Panel>
    </Panels>
  );
}
