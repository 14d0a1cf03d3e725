import { type ReactNode, useId, useState } from "react";
import { readingOf, type RowDraft, withSteps, withWords } from "../../boxes/row-draft.ts";
import { cellOf } from "../../editions/phrase-matcher.ts";
import { type Doubt, inPlainWords, LONGEST_CELL } from "../../editions/phrases.ts";
import type { EffectField } from "../../engine/sheet-forms.ts";
import { CARRIED_OUT, type Names } from "../../engine/vocabulary.ts";
import { Button } from "../../widgets/Button.tsx";
import { FieldProblems } from "../../widgets/editor/settings.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import { StepMenu } from "../parts/StepMenu.tsx";
import * as text from "../text/editions.ts";
import styles from "./RowDialog.module.css";

interface EffectInputProps {
  field: EffectField;
  names: Names;
  draft: RowDraft;
  /** What the edition's checks say of it. */
  problems: string[];
  onChange: (draft: RowDraft) => void;
}

interface QuestionProps {
  doubt: Doubt;
  mayBeCarriedOut: boolean;
  onAnswer: (cell: string) => void;
}

function Question({ doubt, mayBeCarriedOut, onAnswer }: QuestionProps): ReactNode {
  const meanings = doubt.answers.filter(({ words }) => words !== null);
  return (
    <div className={styles.question}>
      <p>
        {doubt.message} {meanings.length > 0 ? text.whichIsMeant : text.sayItOtherwise}
      </p>
      <div className={styles.buttons}>
        {doubt.answers.map(({ words, cell }) => (
          <Button key={cell} onClick={() => onAnswer(cell)}>
            {words ?? text.onlyStory}
          </Button>
        ))}
        {mayBeCarriedOut && <Button onClick={() => onAnswer(CARRIED_OUT)}>{text.playersCarryOut}</Button>}
      </div>
    </div>
  );
}

/** An effect is typed or built from the menu, and is always read back. */
export function EffectInput({ field, names, draft, problems, onChange }: EffectInputProps): ReactNode {
  const [id, readBackId] = [useId(), useId()];
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [isOffered, setOffered] = useState(false);
  const { heading, label, vocabulary, offeredAs } = field;
  const [cell = "", words = ""] = [draft.cells[heading], draft.words[heading]];
  if (offeredAs && !isOffered && cell + words === "")
    return <Button onClick={() => setOffered(true)}>{offeredAs}</Button>;

  const { steps, doubts } = readingOf(field, names, cell);
  const isManual = cellOf(steps) === CARRIED_OUT;
  const mayBeCarriedOut = CARRIED_OUT in vocabulary;
  const setCell = (next: string): void => onChange(withSteps(field, names, draft, next));
  return (
    <div className={styles.effect} role="group" aria-label={label}>
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={2}
        dir="auto"
        maxLength={LONGEST_CELL}
        value={words}
        placeholder={text.typeAsPrinted}
        aria-describedby={readBackId}
        onFocus={() => setOffered(true)}
        onChange={({ target }) => onChange(withWords(field, names, draft, target.value))}
      />
      <div id={readBackId} aria-live="polite">
        {doubts[0] && <Question doubt={doubts[0]} mayBeCarriedOut={mayBeCarriedOut} onAnswer={setCell} />}
        {doubts.length === 0 && steps.length > 0 && (
          <p className={styles.readBack}>
            <b>{text.readAs}</b> {isManual ? text.carriedOutHelp : inPlainWords(steps)}
          </p>
        )}
      </div>
      {doubts.length === 0 && <FieldProblems problems={problems} />}
      {isMenuOpen && (
        <div className={styles.menu}>
          {steps.map((step, index) => (
            <p key={index}>
              {step.words}
              <IconButton
                icon="close"
                label={text.removeStep(step.words)}
                onClick={() => setCell(cellOf(steps.toSpliced(index, 1)))}
              />
            </p>
          ))}
          <StepMenu
            vocabulary={vocabulary}
            names={names}
            use="in-editor"
            label={text.addStep}
            onStep={(phrase) => setCell([isManual ? "" : cellOf(steps), phrase].filter(Boolean).join("; "))}
          />
        </div>
      )}
      <div className={styles.buttons}>
        <Button look="quiet" aria-expanded={isMenuOpen} onClick={() => setMenuOpen(!isMenuOpen)}>
          {isMenuOpen ? text.closeMenu : text.openMenu}
        </Button>
        {mayBeCarriedOut && doubts.length === 0 && (problems.length > 0 || isManual || isMenuOpen) && (
          <Button onClick={() => setCell(isManual ? words : CARRIED_OUT)}>
            {isManual ? text.gameCarriesOut : text.playersCarryOut}
          </Button>
        )}
      </div>
    </div>
  );
}
