import type { ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
import * as common from "../text/common.ts";
import * as text from "../text/table.tsx";
import { Dialog } from "./Dialog.tsx";

interface SecretsWarningProps {
  name: string;
  onShow: () => void;
  onCancel: () => void;
}

/** Asks before one player's secrets are put on a screen that several share. */
export function SecretsWarning({ name, onShow, onCancel }: SecretsWarningProps): ReactNode {
  const buttons = (
    <>
      <Button look="primary" onClick={onShow}>
        {text.showMySecrets(name)}
      </Button>
      <Button onClick={onCancel}>{common.cancel}</Button>
    </>
  );
  return (
    <Dialog title={text.secretsTitle(name)} onClose={onCancel} footer={buttons}>
      {text.secretsWarning(name)}
    </Dialog>
  );
}
