import { type ReactNode, useRef } from "react";
import { Button } from "./Button.tsx";

interface FileButtonProps {
  label: string;
  look?: "primary" | "plain";
  /** Leave it out for a kind of file that phones do not know, such as .vtt or .yaml: iOS would grey those out. */
  accept?: string;
  multiple?: boolean;
  /** Given at least one. */
  onFiles: (files: File[]) => void;
}

export function FileButton({
  label,
  look = "primary",
  accept,
  multiple,
  onFiles,
}: FileButtonProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} onClick={() => field.current?.click()}>
        {label}
      </Button>
      <input
        ref={field}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        aria-label={label}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
