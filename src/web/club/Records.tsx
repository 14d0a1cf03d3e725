import type { ReactNode } from "react";
import * as text from "../text/club.ts";
import styles from "./ClubPage.module.css";
import { Section } from "./Section.tsx";
import type { OpenClub } from "./use-club.ts";

export function Records({ club }: { club: OpenClub }): ReactNode {
  if (club.records.length === 0) return null;
  return (
    <Section title={text.records}>
      <dl className={styles.records}>
        {club.records.map((record) => {
          const holders = record.game ? [club.titleOf(record.game)] : record.members.map(club.nameOf);
          return (
            <div key={record.kind}>
              <dt>{text.RECORD_NAMES[record.kind]}</dt>
              <dd className={styles.figure}>{text.recordValue(record)}</dd>
              <dd>{text.recordHolders(holders, record.at)}</dd>
            </div>
          );
        })}
      </dl>
    </Section>
  );
}
