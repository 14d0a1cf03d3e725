import "@fontsource-variable/cinzel";
import type { GameScreen } from "../../../widgets/screen.ts";
import type { Avatar } from "../rules/state.ts";
import { describe } from "../text/log.ts";
import { story } from "../text/story.ts";
import { viewAfter } from "../rules/view.ts";
import { Ending } from "./Ending.tsx";
import { Gallery } from "./Gallery.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { inWords } from "../text/in-words.ts";
import styles from "./Screen.module.css";
import { Screen } from "./Screen.tsx";
import { ShownMove } from "./ShownMove.tsx";
import { manualCard } from "./manual-card.ts";
import { music, tension } from "./music.ts";
import { sound } from "./sounds.ts";
import { colourOf } from "./screen-context.ts";

export const screen: GameScreen<Avatar> = {
  theme: styles.theme ?? "",
  Screen,
  HowToPlay,
  Gallery,
  Ending,
  story,
  review: { ShownMove, isOffered: ({ options }) => !options.together },
  inWords,
  seatColour: (seat, { pieces }) => colourOf(pieces, seat),
  describe,
  advance: (view, event, { pieces }) => viewAfter(view, event, pieces),
  manualCard,
  isSecretMove: ({ type }) => type === "play",
  sound,
  music,
  tension,
};
