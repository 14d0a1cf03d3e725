import type { GameTypes } from "../engine/game.ts";
import { at } from "../engine/lists.ts";
import { capitalised } from "../engine/words.ts";
import { DefaultScreen } from "./DefaultScreen.tsx";
import type { GameScreen, Topic } from "./screen.ts";
import * as text from "./text.ts";

const SEAT_COLOURS = ["#ffc65c", "#6cc4ff", "#ff8f9e", "#8fe08a", "#c9a4ff", "#ffa766"];

function valueInWords(value: unknown): string {
  if (value === null) return text.none;
  if (Array.isArray(value)) return value.map(valueInWords).join(", ") || text.none;
  return typeof value === "string" ? value : JSON.stringify(value);
}

function fieldsInWords(view: object): Topic[] {
  const sentences = Object.entries(view).map(([key, value]) => `${capitalised(key)}: ${valueInWords(value)}`);
  return [{ topic: text.position, sentences }];
}

/** Fills in what a game's screen leaves out. With only `describe`, it is played through the list of moves. */
export function defineScreen<S extends GameTypes>(
  definition: Pick<GameScreen<S>, "describe"> & Partial<GameScreen<S>>,
): GameScreen<S> {
  const screen: GameScreen<S> = {
    theme: "",
    Screen: (props) => <DefaultScreen {...props} screen={screen} />,
    Gallery: () => null,
    Ending: () => null,
    inWords: fieldsInWords,
    seatColour: (seat) => at(SEAT_COLOURS, seat % SEAT_COLOURS.length),
    advance: (view) => view,
    sound: () => null,
    ...definition,
  };
  return screen;
}
