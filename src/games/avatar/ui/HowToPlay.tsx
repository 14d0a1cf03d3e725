import type { ReactNode } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { Reconstructed } from "../../../widgets/Reconstructed.tsx";
import { Rulings } from "../../../widgets/Rulings.tsx";
import { POINTS_TO_WIN, TEAM_GOAL } from "../rules/pieces.ts";
import type { Avatar } from "../rules/state.ts";
import { rulings } from "../text/rulings.ts";
import { faceName } from "../text/cards.ts";
import { Icon, type IconName } from "./art/Icon.tsx";
import { AvatarCards, TerritoryCards } from "./Gallery.tsx";
import styles from "./pages.module.css";
import { faceIcon } from "./pictograms.ts";

const KEY: [IconName, string][] = [
  ["go", "Go to a space, besides your move"],
  ["home", "Go to Hometree"],
  ["battle", "Battle, besides your action"],
  ["dice", "Roll both battle dice once this turn"],
  ["defeat", "Defeat RDA on one space, and score"],
  ["remove", "Remove RDA, without scoring"],
  ["lure", "Bring RDA to your space"],
  ["drive", "Send RDA away from your space"],
  ["woodsprite", "Gain Woodsprites"],
  ["card", "Draw cards"],
  ["invasion", "Roll more invasions"],
  ["reinforce", "Add RDA to the tallest stack"],
  ["place", "Add RDA to a space"],
  ["condition", "Go on only if this is true"],
];

function Term({ icon, children }: { icon: IconName; children: ReactNode }): ReactNode {
  return (
    <li>
      <Icon name={icon} />
      <span>{children}</span>
    </li>
  );
}

export function HowToPlay({ pieces, options }: GameContext<Avatar>): ReactNode {
  const mark = pieces.reconstructed && <Reconstructed />;
  return (
    <div className={styles.rules}>
      {options.together ? (
        <p>
          <Reconstructed>house rule</Reconstructed> This table plays together. You all win when you have{" "}
          <b>{TEAM_GOAL} points</b> between you.
        </p>
      ) : (
        <p>
          The first to have <b>{POINTS_TO_WIN} points</b> or more wins.
        </p>
      )}
      <p>Each RDA token that you defeat is worth 1 point, and so is each Avatar card that you complete.</p>
      {options.headStart.some((points) => points > 0) && (
        <p>
          <Reconstructed>house rule</Reconstructed> A player with a head start begins with some points.
        </p>
      )}
      <h3>Your turn</h3>
      <ol>
        <li>
          <b>Invasion.</b> Roll, and an RDA token lands on the space shown.
        </li>
        <li>
          <b>Move.</b> If you began on Hometree, go anywhere. Otherwise go to a space in your territory, or
          back to Hometree. You may stay.
        </li>
        <li>
          <b>Act once.</b> On Hometree, draw 2 Woodsprites. In a territory, draw a card or battle the RDA on
          your space. That ends your turn.
        </li>
      </ol>
      <h3>The Tree of Souls</h3>
      <p>
        A fourth token on a space clears it and burns one of the Tree's six pieces.{" "}
        {options.together
          ? "When the last burns, you all lose. So keep the stacks low."
          : "When the last burns, whoever has the most points wins. So a leader may let it burn, and the rest must defend it."}
      </p>
      <h3>Battle</h3>
      <ul className={styles.key}>
        <Term icon="explosion">Defeat one token</Term>
        {pieces.powers.map((name, symbol) => (
          <Term key={name} icon={faceIcon(symbol)}>
            Defeat one if you have the {faceName(pieces, symbol)} Power
          </Term>
        ))}
        <Term icon="rda">Another token lands on your space</Term>
      </ul>
      <p>
        The die's faces: {pieces.battleDie.map((face) => faceName(pieces, face)).join(", ")}. The board, too,
        comes from the edition "{pieces.name}". {mark}
      </p>
      <h3>Territory cards {mark}</h3>
      <p>
        Play as many as you can pay for in Woodsprites, at any point of your turn before your action. A blue
        Power stays in play. A grey Assist happens once, from left to right; its red signs bring more RDA.
      </p>
      <ul className={styles.key}>
        {KEY.map(([icon, meaning]) => (
          <Term key={icon} icon={icon}>
            {meaning}
          </Term>
        ))}
      </ul>
      <TerritoryCards pieces={pieces} />
      <h3>Avatar cards {mark}</h3>
      <p>
        One is face up. The first player to meet it scores it, even on someone else's turn. Then the next is
        turned over.
      </p>
      <AvatarCards pieces={pieces} />
      <Rulings rulings={rulings(options)} />
    </div>
  );
}
