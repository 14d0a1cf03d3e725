import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { host } from "#host/host.ts";
import { Button } from "../../widgets/Button.tsx";
import { api } from "../api.ts";
import { CopyLink } from "../lobby/CopyLink.tsx";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { saveFile } from "../parts/save-file.ts";
import { toastOnFailure } from "../parts/toast.ts";
import * as text from "../text/club.ts";
import styles from "./Forms.module.css";
import { ManageMember } from "./ManageMember.tsx";
import { MemberName } from "./MemberName.tsx";
import { NameField } from "./NameField.tsx";
import { forgetClub } from "./remembered-clubs.ts";
import { ReplaceLink } from "./ReplaceLink.tsx";
import type { OpenClub } from "./use-club.ts";

async function download({ id, token }: OpenClub): Promise<void> {
  const json = JSON.stringify(await api.clubFile(id, token), null, 2);
  saveFile(new Blob([json], { type: "application/json" }), "gamenight-club.json");
}

export function ManageClub({ club, onClose }: { club: OpenClub; onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const [editedId, edit] = useState<number | null>(null);
  const edited = club.members.find(({ id }) => id === editedId);
  if (edited) return <ManageMember club={club} member={edited} onClose={() => edit(null)} />;

  function leave(): void {
    forgetClub(club.id);
    navigate("/", { replace: true });
  }

  return (
    <Dialog title={text.manage} onClose={onClose}>
      <div className={styles.form}>
        <NameField
          label={text.clubName}
          name={club.name}
          onRename={(name) => club.send({ type: "rename", name })}
        />
        {club.members.length > 0 && <h3>{text.members}</h3>}
        <div className={styles.members}>
          {club.members.map(({ id, name }) => (
            <Button key={id} aria-label={text.editMember(name)} onClick={() => edit(id)}>
              <MemberName club={club} member={id} />
            </Button>
          ))}
        </div>
        {host.hasServer && (
          <>
            <h3>{text.hostLink}</h3>
            <small>{text.hostLinkHelp}</small>
            <CopyLink label={text.hostLink} link={club.link} />
            <ReplaceLink key={club.link} club={club} />
          </>
        )}
        <hr />
        <Button onClick={() => toastOnFailure(download(club))}>{text.exportClub}</Button>
        <ConfirmButton
          label={text.deleteClub}
          question={text.deleteQuestion}
          onYes={() => club.send({ type: "delete" }, leave)}
        />
      </div>
    </Dialog>
  );
}
