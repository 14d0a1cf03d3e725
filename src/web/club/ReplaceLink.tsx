import { type ReactNode, useState } from "react";
import { newRequestId } from "../connection/request-id.ts";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { toast } from "../parts/toast.ts";
import * as text from "../text/club.ts";
import styles from "./Forms.module.css";
import type { OpenClub } from "./use-club.ts";

export function ReplaceLink({ club }: { club: OpenClub }): ReactNode {
  const [forgetPhones, setForgetPhones] = useState(false);
  const onDone = (): void => toast(forgetPhones ? text.phonesForgotten : text.linkReplaced);
  return (
    <ConfirmButton
      label={text.replaceLink}
      question={forgetPhones ? text.replaceAndForgetQuestion : text.replaceQuestion}
      onYes={() => club.send({ type: "replace-link", id: newRequestId(), forgetPhones }, onDone)}
    >
      <div className={styles.row}>
        <label>
          <input
            type="checkbox"
            checked={forgetPhones}
            onChange={({ target }) => setForgetPhones(target.checked)}
          />
          {text.forgetPhones}
        </label>
      </div>
      <small>{text.forgetPhonesHelp}</small>
    </ConfirmButton>
  );
}
