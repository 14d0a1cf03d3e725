import "@fontsource-variable/orbitron/wght.css";
import type { GameScreen } from "../../../widgets/screen.ts";
import type { DeathStar } from "../rules/state.ts";
import { describe } from "../story.ts";
import { HowToPlay } from "./HowToPlay.tsx";
import { seatColour } from "./looks.ts";
import { Ending } from "./scenes/Ending.tsx";
import { advance, Screen } from "./Screen.tsx";
import { sound } from "./sounds.ts";
import styles from "./theme.module.css";

export const screen: GameScreen<DeathStar> = {
  theme: styles.theme ?? "",
  Screen,
  HowToPlay,
  Ending,
  seatColour,
  describe,
  advance,
  sound,
};
