import clsx from "clsx";
import type { ReactNode } from "react";
import type { EditionProblem } from "../../protocol/editions.ts";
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

export function Problems({ kind, list }: { kind: "problem" | "warning"; list: EditionProblem[] }): ReactNode {
  if (list.length === 0) return null;
  const title = kind === "problem" ? text.problems(list.length) : text.warnings(list.length);
  return (
    <section className={clsx(styles.problems, styles[kind])} aria-label={title}>
      <h2>{title}</h2>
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
