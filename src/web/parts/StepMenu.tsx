import { type ReactNode, useState } from "react";
import { range } from "../../engine/lists.ts";
import { CARRIED_OUT, filledIn, type Named, type Names, type Vocabulary } from "../../engine/vocabulary.ts";
import { capitalised } from "../../engine/words.ts";
import { Button } from "../../widgets/Button.tsx";
import { Select } from "../../widgets/editor/Select.tsx";
import * as text from "../text/steps.ts";
import styles from "./StepMenu.module.css";

interface StepMenuProps {
  vocabulary: Vocabulary;
  names: Names;
  /** In play, the player judges any condition, and says for each step whom it applies to. */
  use: "in-editor" | "in-play";
  /** Of the button. */
  label: string;
  /** Gets the step as its pattern is written. */
  onStep: (phrase: string) => void;
}

/** Builds one step from the vocabulary's own patterns. */
export function StepMenu({ vocabulary, names, use, label, onStep }: StepMenuProps): ReactNode {
  const [chosen, choose] = useState({ subject: "", pattern: "", number: "1", name: "" });
  const menuOf = (isWanted: (leads: string | undefined) => boolean): Named[] =>
    Object.entries(vocabulary)
      .filter(([pattern, { leads }]) => pattern !== CARRIED_OUT && isWanted(leads))
      .map(([id, { says }]) => ({ id, label: filledIn(says, text.someNumber, text.someName) }));
  const subjects = menuOf((leads) => use === "in-play" && leads === "subject");
  const { most, names: kind } = vocabulary[chosen.pattern] ?? {};
  const known = names[kind ?? ""] ?? [];
  const number = Math.min(Number(chosen.number), most ?? 1);
  const name = (known.find(({ id }) => id === chosen.name) ?? known[0])?.id ?? "";
  const set = (key: keyof typeof chosen) => (value: string) => choose({ ...chosen, [key]: value });

  return (
    <div className={styles.menu}>
      {subjects.length > 0 && (
        <Select
          label={text.who}
          choices={subjects}
          none={text.forMe}
          value={chosen.subject}
          onChoose={set("subject")}
        />
      )}
      <Select
        label={text.step}
        choices={menuOf((leads) => use === "in-editor" || leads === undefined)}
        value={chosen.pattern}
        onChoose={set("pattern")}
      />
      {most !== undefined && (
        <Select
          label={text.howMany}
          choices={range(most).map((index) => ({ id: String(index + 1), label: String(index + 1) }))}
          value={String(number)}
          onChoose={set("number")}
        />
      )}
      {kind !== undefined && (
        <Select label={capitalised(kind)} choices={known} value={name} onChoose={set("name")} />
      )}
      <Button
        look="primary"
        disabled={chosen.pattern === ""}
        onClick={() =>
          onStep([chosen.subject, filledIn(chosen.pattern, number, name)].filter(Boolean).join("; "))
        }
      >
        {label}
      </Button>
    </div>
  );
}
