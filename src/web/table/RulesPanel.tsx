import type { ReactNode } from "react";
import type { GameContext } from "../../engine/game.ts";
import type { TableInfo } from "../../protocol/messages.ts";
import { Reconstructed } from "../../widgets/Reconstructed.tsx";
import type { GameScreen } from "../../widgets/screen.ts";
import { Dialog } from "../parts/Dialog.tsx";
import * as text from "../text/table.tsx";

interface RulesPanelProps {
  screen: GameScreen;
  context: GameContext;
  edition: TableInfo["edition"];
  onClose: () => void;
}

export function EditionName({ edition }: { edition: TableInfo["edition"] }): ReactNode {
  return (
    <>
      {text.edition(<bdi>{edition.name}</bdi>)} {edition.reconstructed && <Reconstructed />}
    </>
  );
}

export function RulesPanel({ screen, context, edition, onClose }: RulesPanelProps): ReactNode {
  return (
    <Dialog title={text.howToPlay} size="wide" onClose={onClose}>
      {screen.HowToPlay && <screen.HowToPlay {...context} />}
      <p>
        <EditionName edition={edition} />
      </p>
    </Dialog>
  );
}
