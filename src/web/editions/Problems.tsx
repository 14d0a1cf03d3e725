import clsx from "clsx";
import type { ReactNode } from "react";
import type { EditionProblem } from "../../protocol/editions.ts";
import { Button } from "../../widgets/Button.tsx";
import * as text from "../text/editions.ts";
import styles from "./Problems.module.css";

function Place({ file, row, column }: EditionProblem): ReactNode {
  return (
    <div className={styles.place}>
      <b>{file}</b>
      {row !== undefined && <span>{file.endsWith(".csv") ? text.row(row) : text.line(row)}</span>}
      {column !== undefined && <span>{column}</span>}
    </div>
  );
}

interface ProblemsProps {
  kind: "problem" | "warning";
  list: EditionProblem[];
  /** The files that the page can edit. */
  parts?: { file: string; title: string }[];
  onOpen?: (file: string) => void;
}

export function Problems({ kind, list, parts = [], onOpen }: ProblemsProps): ReactNode {
  if (list.length === 0) return null;
  const title = kind === "problem" ? text.problems(list.length) : text.warnings(list.length);
  return (
    <section className={clsx(styles.problems, styles[kind])} aria-label={title}>
      <h2>{title}</h2>
      <div className={styles.parts}>
        {parts
          .filter(({ file }) => list.some((problem) => problem.file === file))
          .map(({ file, title }) => (
            <Button key={file} onClick={() => onOpen?.(file)}>
              {text.mendIn(title)}
            </Button>
          ))}
      </div>
      <ul>
        {list.map((problem, index) => (
          <li key={index}>
            <Place {...problem} />
            <p>
              {problem.message} <em>{problem.suggestion}</em>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
