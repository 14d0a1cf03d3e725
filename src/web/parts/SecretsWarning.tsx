import type { ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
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
        I am {name}: show me
      </Button>
      <Button onClick={onCancel}>Cancel</Button>
    </>
  );
  return (
    <Dialog title={`For ${name} only`} onClose={onCancel} footer={buttons}>
      This can give away {name}&apos;s secrets. Everyone else, look away.
    </Dialog>
  );
}
