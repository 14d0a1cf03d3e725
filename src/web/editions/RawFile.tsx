import { type ReactNode, useId } from "react";
import * as text from "../text/editions.ts";
import type { OpenBox } from "./open-box.ts";
import styles from "./Panel.module.css";
import { Problems } from "./Problems.tsx";

/** For a file that is too wrong to be shown as a board or as marks. It is checked when the field is left. */
export function RawFile({
  box: { files, problems, change },
  file,
}: {
  box: OpenBox;
  file: string;
}): ReactNode {
  const id = useId();
  return (
    <div className={styles.raw}>
      <Problems kind="problem" list={problems.filter((problem) => problem.file === file)} />
      <label htmlFor={id}>{text.mendAsText(file)}</label>
      <textarea
        key={files[file]}
        id={id}
        rows={16}
        spellCheck={false}
        defaultValue={files[file]}
        onBlur={({ target: { value } }) => value !== files[file] && change({ ...files, [file]: value })}
      />
    </div>
  );
}
