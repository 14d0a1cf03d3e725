import { type ReactNode, useState } from "react";
import { FileButton } from "./FileButton.tsx";
import { pickVideo } from "./own-video.ts";

interface VideoButtonProps {
  label: string;
  look?: "primary" | "plain";
  onPicked?: () => void;
}

/** Picks this device's own video, or says at once that it cannot be played. */
export function VideoButton({ label, look, onPicked }: VideoButtonProps): ReactNode {
  const [failure, setFailure] = useState<string | null>(null);
  function pick([file]: File[]): void {
    setFailure(null);
    if (file) pickVideo(file).then(onPicked, ({ message }: Error) => setFailure(message));
  }
  return (
    <>
      <FileButton label={label} look={look} accept="video/*,.mkv" onFiles={pick} />
      {failure && (
        <p role="alert" style={{ color: "var(--danger)" }}>
          {failure}
        </p>
      )}
    </>
  );
}
