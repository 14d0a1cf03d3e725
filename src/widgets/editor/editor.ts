import type { ReactNode } from "react";
import type { Game, GameTypes } from "../../engine/game.ts";
import type { Cells, SheetForm } from "../../engine/sheet-forms.ts";
import type { Names } from "../../engine/vocabulary.ts";

/** Settings of `edition.yaml` by their keys. */
export type Settings = Record<string, unknown>;

export interface BoardEditorProps {
  /** They fit the game's schema, though the board that they describe may have problems. */
  settings: Settings;
  rowsOf: (file: string) => Cells[];
  /** Replaces some settings and, in the same step of Undo, some sheets' rows. */
  change: (settings: Settings, rows?: Record<string, Cells[]>) => void;
  /** Why the schema would refuse this change, if it would. */
  whyNot: (settings: Settings) => string | undefined;
  /** What is wrong now with these settings, such as "rooms.door", or in these sheets. */
  problemsAt: (...keys: string[]) => string[];
}

/** For a game that can be played to a video: how its cues are marked. */
export interface TapeEditor {
  /** Its cells are a cue's `kind`, `detail`, `effect` and `text`, and its length in `seconds`. */
  form: SheetForm;
  /** Whether what stands in a cue's brackets is meant for the game. */
  isOrder: (cells: Cells) => boolean;
  /** What can be tapped while the video plays. */
  buttons(names: Names): { label: string; cells: Cells }[];
}

/** What a game brings to the page for your own box. */
export interface GameEditor<S extends GameTypes = GameTypes> {
  game: Game<S>;
  sheets: SheetForm[];
  /** From the settings of `edition.yaml`, right or wrong. */
  namesIn(settings: unknown): Names;
  piecesOf(edition: S["edition"]): S["pieces"];
  /** Draws the last row of a sheet as it will look. */
  LastRow(props: { file: string; pieces: S["pieces"] }): ReactNode;
  Board(props: BoardEditorProps): ReactNode;
  tape?: TapeEditor;
  /** How to say each ending that games between bots can have. */
  endings: Record<string, string>;
}
