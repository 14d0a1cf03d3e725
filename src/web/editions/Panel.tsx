import type { ReactNode } from "react";
import styles from "./Panel.module.css";

export function Panels({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title}>
      <h2 className={styles.heading}>{title}</h2>
      <div className={styles.panels}>{children}</div>
    </section>
  );
}

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.panel}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}
