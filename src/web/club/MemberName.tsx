import type { ReactNode } from "react";
import { Portrait } from "../../widgets/Portrait.tsx";
import styles from "./ClubPage.module.css";
import type { OpenClub } from "./use-club.ts";

export function MemberName({ club, member }: { club: OpenClub; member: number }): ReactNode {
  return (
    <span className={styles.member}>
      <Portrait portrait={club.members.find(({ id }) => id === member)?.portrait} />
      <bdi>{club.nameOf(member)}</bdi>
    </span>
  );
}
