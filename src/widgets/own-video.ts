import { Signal } from "./signal.ts";

/** The video that was picked on this device. It is played from the disk, and no request ever carries it. */
export const ownVideo = new Signal<{ name: string; url: string } | null>(null);

export function pickVideo(file: File): void {
  const earlier = ownVideo.get();
  ownVideo.set({ name: file.name, url: URL.createObjectURL(file) });
  if (earlier) URL.revokeObjectURL(earlier.url);
}
