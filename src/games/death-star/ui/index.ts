import "@fontsource-variable/orbitron/wght.css";
import type { GameScreen } from "../../../widgets/screen.ts";
import type { DeathStar } from "../rules/state.ts";
import { viewAfter } from "../rules/view.ts";
import { story } from "../text/story.ts";
import { describeAsSaid, viewAsSaid } from "./monitor/as-said.ts";
import { Gallery } from "./Gallery.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { inWords } from "../text/in-words.ts";
import { seatColour } from "./appearance.ts";
import { Ending } from "./ending/Ending.tsx";
import { Screen } from "./Screen.tsx";
import { ShownMove } from "./ShownMove.tsx";
import { manualCard } from "./manual-card.ts";
import { music, tension } from "./music.ts";
import { sound } from "./sounds.ts";
import styles from "./theme.module.css";
import { isSharedCombat } from "./overlays/disk-holder.ts";

export const screen: GameScreen<DeathStar> = {
  theme: styles.theme ?? "",
  Screen,
  HowToPlay,
  Gallery,
  Ending,
  story,
  review: { ShownMove },
  inWords: (view, context, playTime) => inWords(viewAsSaid(view), context, playTime),
  seatColour,
  describe: describeAsSaid,
  advance: (view, event, { pieces }) => viewAfter(view, event, pieces),
  manualCard,
  isSecretMove: ({ type }) => type === "pick",
  hasSecrets: isSharedCombat,
  sound,
  music,
  tension,
  playsOwnVideo: ({ pieces, options }) => options.pace !== "relaxed" && pieces.videoStart !== null,
};
