import { type ReactNode, useState } from "react";
import { host } from "#host/host.ts";
import type { ClubMember } from "../../protocol/clubs.ts";
import { Button } from "../../widgets/Button.tsx";
import { CopyLink } from "../lobby/CopyLink.tsx";
import { QrCode } from "../lobby/QrCode.tsx";
import { Choice } from "../parts/Choice.tsx";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import * as text from "../text/club.ts";
import styles from "./Forms.module.css";
import { NameField } from "./NameField.tsx";
import type { OpenClub } from "./use-club.ts";

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

interface MemberProps {
  club: OpenClub;
  member: ClubMember;
}

function NewPhone({ club, member: { id, name, hasDevice } }: MemberProps): ReactNode {
  const [link, setLink] = useState<string>();
  if (link !== undefined) {
    return (
      <>
        <p role="status">{text.scanToBecome(name)}</p>
        {LOOPBACK.test(link) ? (
          <small>{text.linkIsLocal}</small>
        ) : (
          <QrCode className={styles.qr} link={link} />
        )}
        <CopyLink label={text.memberLink} link={link} />
      </>
    );
  }
  const give = (): void => club.send({ type: "member-link", member: id }, (made) => setLink(made.link));
  if (!hasDevice) return <Button onClick={give}>{text.newPhone}</Button>;
  return <ConfirmButton label={text.newPhone} question={text.newPhoneQuestion(name)} onYes={give} />;
}

function Merge({ club, member: { id, name } }: MemberProps): ReactNode {
  const [into, setInto] = useState<number>();
  const others = club.members.filter((other) => other.id !== id);
  if (others.length === 0) return null;
  const together = club.rivalries.find(({ member, rival }) => member === id && rival === into)?.played;
  return (
    <>
      <Choice
        label={text.mergeInto}
        choices={[
          { value: undefined, label: text.chooseMember },
          ...others.map((other) => ({ value: other.id, label: other.name })),
        ]}
        value={into}
        onChoose={setInto}
      />
      {into !== undefined && together !== undefined && (
        <p role="alert" className={styles.warning}>
          {text.playedTogether(name, club.nameOf(into), together)}
        </p>
      )}
      {into !== undefined && (
        <ConfirmButton
          key={into}
          label={text.merge}
          question={text.mergeQuestion(name, club.nameOf(into))}
          onYes={() => club.send({ type: "merge-members", member: id, into })}
        />
      )}
    </>
  );
}

export function ManageMember({ club, member, onClose }: MemberProps & { onClose: () => void }): ReactNode {
  const { id } = member;
  return (
    <Dialog title={member.name} onClose={onClose}>
      <div className={styles.form}>
        <NameField
          label={text.memberName}
          name={member.name}
          onRename={(name) => club.send({ type: "rename-member", member: id, name })}
        />
        {host.hasServer && <NewPhone club={club} member={member} />}
        <hr />
        <Merge club={club} member={member} />
        <ConfirmButton
          label={text.remove}
          question={text.removeQuestion(member.name)}
          onYes={() => club.send({ type: "remove-member", member: id })}
        />
      </div>
    </Dialog>
  );
}
