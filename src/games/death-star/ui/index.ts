import "@fontsource-variable/orbitron/wght.css";
import type { GameScreen } from "../../../widgets/screen.ts";
import type { DeathStar } from "../rules/state.ts";
import { describe } from "../story.ts";
import { Gallery } from "./Gallery.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { inWords } from "./in-words.ts";
import { seatColour } from "./looks.ts";
import { Ending } from "./scenes/Ending.tsx";
import { advance, Screen } from "./Screen.tsx";
import { sound } from "./sounds.ts";
import styles from "./theme.module.css";

export const screen: GameScreen<DeathStar> = {
  theme: styles.theme ?? "",
  Screen,
  HowToPlay,
  Gallery,
  Ending,
  inWords,
  seatColour,
  describe,
  advance,
  sound,
};
