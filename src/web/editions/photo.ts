// A photo is drawn anew before it is kept, which leaves behind its metadata, such as where it was taken.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { isPictureFile, pictureFile, pictureFrom, storedPicture } from "../../editions/pictures.ts";
import type { EditionFiles } from "../../engine/game.ts";
import * as text from "../text/editions.ts";

const MOST_BYTES = 200_000;
/** In pixels. Each is tried if the one before gives too large a file. */
const LONGEST_SIDES = [720, 480, 320];
const QUALITY = 0.8;

export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The same photo gets the same name. */
export function nameOfPhoto(bytes: Uint8Array): string {
  return `${bytesToHex(sha256(bytes)).slice(0, 12)}.jpg`;
}

async function jpegOf(
  image: HTMLImageElement,
  { x, y, width, height }: Crop,
  longestSide: number,
): Promise<Blob | null> {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, x, y, width, height, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

/** A JPEG of at most 200 KB. */
export async function scaledDown(photo: Blob, crop?: Crop): Promise<Uint8Array> {
  const image = new Image();
  image.src = URL.createObjectURL(photo);
  try {
    await image.decode().catch(() => Promise.reject(new Error(text.photoUnreadable)));
    const area = crop ?? { x: 0, y: 0, width: image.naturalWidth, height: image.naturalHeight };
    for (const side of LONGEST_SIDES) {
      const jpeg = await jpegOf(image, area, side);
      if (jpeg && jpeg.size <= MOST_BYTES) return new Uint8Array(await jpeg.arrayBuffer());
    }
    throw new Error(text.photoUnreadable);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Scales down the pictures that are new since `before`, except those that this page once made. */
export async function withPhotosScaled(files: EditionFiles, before: EditionFiles): Promise<EditionFiles> {
  const scaled = { ...files };
  for (const [file, stored] of Object.entries(files)) {
    if (!isPictureFile(file) || before[file] === stored) continue;
    const { bytes, type } = pictureFrom(stored);
    if (file === pictureFile(nameOfPhoto(bytes))) continue;
    const jpeg = await scaledDown(new Blob([bytes], { type })).catch(({ message }: Error) =>
      Promise.reject(new Error(`${file}: ${message}`)),
    );
    scaled[file] = storedPicture(jpeg);
  }
  return scaled;
}
