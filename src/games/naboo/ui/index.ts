import "@fontsource-variable/cinzel";
import type { GameScreen } from "../../../widgets/screen.ts";
import { sideOfSeat } from "../rules/armies.ts";
import { viewAfter } from "../rules/view.ts";
import type { Naboo } from "../rules/state.ts";
import { inWords } from "../text/in-words.ts";
import { describe } from "../text/log.ts";
import { story } from "../text/story.ts";
import { SIDE_COLOURS } from "./art/palette.ts";
import { Ending } from "./Ending.tsx";
import { Gallery } from "./Gallery.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import styles from "./Screen.module.css";
import { Screen } from "./Screen.tsx";
import { ShownMove } from "./ShownMove.tsx";
import { music, tension } from "./music.ts";
import { sound } from "./sounds.ts";

export const screen: GameScreen<Naboo> = {
  theme: styles.theme ?? "",
  Screen,
  HowToPlay,
  Ending,
  Gallery,
  story,
  review: { ShownMove },
  inWords,
  seatColour: (seat) => SIDE_COLOURS[sideOfSeat(seat)].main,
  describe,
  advance: (view, event, { pieces }) => viewAfter(view, event, pieces),
  isRepeat: ({ type }) => type === "big-hit",
  sound,
  music,
  tension,
};
