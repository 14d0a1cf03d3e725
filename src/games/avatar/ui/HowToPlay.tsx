import type { ReactNode } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { Reconstructed } from "../../../widgets/Reconstructed.tsx";
import { Rulings } from "../../../widgets/Rulings.tsx";
import type { Avatar } from "../rules/state.ts";
import { HOW_TO_PLAY as TEXT, PICTOGRAM_KEY } from "../text/how-to-play.ts";
import { rulings } from "../text/rulings.ts";
import { faceName } from "../text/cards.ts";
import { Icon, type IconName } from "./art/Icon.tsx";
import { AvatarCards, TerritoryCards } from "./Gallery.tsx";
import styles from "./pages.module.css";
import { faceIcon } from "./pictograms.ts";

function withBold(text: string): ReactNode {
  return text.split("*").map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part));
}

function Term({ icon, children }: { icon: IconName; children: ReactNode }): ReactNode {
  return (
    <li>
      <Icon name={icon} />
      <span>{children}</span>
    </li>
  );
}

export function HowToPlay({ pieces, options }: GameContext<Avatar>): ReactNode {
  const houseRule = <Reconstructed>{TEXT.houseRule}</Reconstructed>;
  const faces = pieces.battleDie.map((face) => faceName(pieces, face));
  const mark = pieces.reconstructed && <Reconstructed />;
  return (
    <div className={styles.rules}>
      {options.together ? (
        <p>
          {houseRule} {withBold(TEXT.goalTogether)}
        </p>
      ) : (
        <p>{withBold(TEXT.goal)}</p>
      )}
      <p>{TEXT.points}</p>
      {options.headStart.some((points) => points > 0) && (
        <p>
          {houseRule} {TEXT.headStart}
        </p>
      )}
      <h3>{TEXT.turnHeading}</h3>
      <ol>
        {TEXT.steps.map((text) => (
          <li key={text}>{withBold(text)}</li>
        ))}
      </ol>
      <h3>{TEXT.treeHeading}</h3>
      <p>
        {TEXT.tree} {options.together ? TEXT.treeFallsTogether : TEXT.treeFalls}
      </p>
      <h3>{TEXT.battleHeading}</h3>
      <ul className={styles.key}>
        <Term icon="explosion">{TEXT.explosion}</Term>
        {pieces.powers.map((name, symbol) => (
          <Term key={name} icon={faceIcon(symbol)}>
            {TEXT.power(faceName(pieces, symbol))}
          </Term>
        ))}
        <Term icon="rda">{TEXT.rda}</Term>
      </ul>
      <p>
        {TEXT.die(faces, pieces.name)} {mark}
      </p>
      <h3>
        {TEXT.cardsHeading} {mark}
      </h3>
      <p>{TEXT.cards}</p>
      <ul className={styles.key}>
        {PICTOGRAM_KEY.map(([icon, meaning]) => (
          <Term key={icon} icon={icon}>
            {meaning}
          </Term>
        ))}
      </ul>
      <TerritoryCards pieces={pieces} />
      <h3>
        {TEXT.challengesHeading} {mark}
      </h3>
      <p>{TEXT.challenges}</p>
      <AvatarCards pieces={pieces} />
      <Rulings rulings={rulings(options)} />
    </div>
  );
}
