import type { ReactNode } from "react";
import type { GameTypes } from "../engine/game.ts";
import styles from "./DefaultScreen.module.css";
import { GameLayout } from "./layout/GameLayout.tsx";
import type { GameScreen, ScreenProps } from "./screen.ts";
import * as text from "./text.ts";

const RECENT_LINES = 4;

/** For a game with no drawn board: the players, the position in words, and the last lines of the log. */
export function DefaultScreen<S extends GameTypes>(
  props: ScreenProps<S> & { screen: GameScreen<S> },
): ReactNode {
  const { screen, view, players, waitingOn, past, clock } = props;
  const recent = past.flatMap((event) => screen.describe(event, props) ?? []).slice(-RECENT_LINES);
  return (
    <GameLayout
      players={
        <ul className={styles.players} aria-label={text.players}>
          {players.map(({ name }, seat) => (
            <li key={seat} style={{ borderColor: screen.seatColour(seat, props) }}>
              <bdi>{name}</bdi> {waitingOn.includes(seat) && <strong>{text.toPlay}</strong>}
            </li>
          ))}
        </ul>
      }
      board={
        <div className={styles.position} tabIndex={0}>
          {screen.inWords(view, props, clock.now()).map(({ topic, sentences }) => (
            <section key={topic}>
              <h2>{topic}</h2>
              {sentences.map((sentence, index) => (
                <p key={index}>{sentence}</p>
              ))}
            </section>
          ))}
        </div>
      }
      controls={
        <div className={styles.recent} aria-hidden>
          {recent.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      }
    />
  );
}
