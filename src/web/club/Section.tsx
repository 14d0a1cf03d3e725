import { type ReactNode, useId } from "react";
import styles from "./ClubPage.module.css";

interface SectionProps {
  title: string;
  /** Stands beside the title. */
  control?: ReactNode;
  children: ReactNode;
}

export function Section({ title, control, children }: SectionProps): ReactNode {
  const headingId = useId();
  return (
    <section className={styles.section} aria-labelledby={headingId}>
      <header>
        <h2 id={headingId}>{title}</h2>
        {control}
      </header>
      {children}
    </section>
  );
}
