import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
import { Portrait } from "../../widgets/Portrait.tsx";
import * as text from "../text/table.tsx";
import styles from "./GameOver.module.css";
import { type PictureHeading, saveStoryPicture } from "./story-picture.ts";
import type { GameStory } from "./use-story.ts";

export function Story({ story, heading }: { story: GameStory; heading: PictureHeading }): ReactNode {
  const saving = useMutation({
    mutationFn: (theme: CSSStyleDeclaration) => saveStoryPicture(heading, story, theme),
  });
  return (
    <section className={styles.story} aria-label={text.story}>
      {story.turningPoint && (
        <p>
          <strong>{text.turningPoint}</strong> {story.turningPoint}
        </p>
      )}
      <ul>
        {story.players.map(({ name, portrait, colour, awards }) => (
          <li key={name}>
            <Portrait portrait={portrait} colour={colour} />
            <div>
              <bdi>{name}</bdi>
              {awards.map(({ title, sentence }) => (
                <p key={title}>
                  <strong>{title}</strong> {sentence}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <Button
        look="quiet"
        className={styles.save}
        onClick={({ currentTarget }) => saving.mutate(getComputedStyle(currentTarget))}
      >
        {text.savePicture}
      </Button>
    </section>
  );
}
