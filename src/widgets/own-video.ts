import * as z from "zod/mini";
import { Signal } from "./signal.ts";
import { recall, remember } from "./storage.ts";
import { unplayableVideo } from "./text.ts";

const HAS_PICKED = "has-own-video";

/** The video that was picked on this device. It is played from the disk, and no request ever carries it. */
export const ownVideo = new Signal<{ name: string; url: string; seconds: number } | null>(null);

/** Whether its last scene is on the screen. Game over waits for that. */
export const isPlayingOut = new Signal(false);

/** A browser forgets a picked file at a reload, so a device that once had one is asked for it again. */
export function hasPickedVideo(): boolean {
  return recall(HAS_PICKED, z.boolean()) ?? false;
}

/** `null` if the browser cannot show it, as when it knows only the sound's format. */
function secondsOf(url: string): Promise<number | null> {
  const video = document.createElement("video");
  return new Promise((resolve) => {
    video.onloadedmetadata = () => resolve(video.videoWidth > 0 ? video.duration : null);
    video.onerror = () => resolve(null);
    video.preload = "metadata";
    video.src = url;
    video.load();
  });
}

/** Throws if it cannot be played, and then keeps the earlier one. */
export async function pickVideo(file: File): Promise<void> {
  const url = URL.createObjectURL(file);
  const seconds = await secondsOf(url);
  const dropped = seconds === null ? url : ownVideo.get()?.url;
  if (dropped) URL.revokeObjectURL(dropped);
  if (seconds === null) throw new Error(unplayableVideo(file.name));
  ownVideo.set({ name: file.name, url, seconds });
  remember(HAS_PICKED, true);
}
