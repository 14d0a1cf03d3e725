import { fromByteArray, toByteArray } from "base64-js";
import { imageDimensionsFromData } from "image-dimensions";
import type { EditionFiles } from "../engine/game.ts";
import { EDITION_LIMITS } from "./limits.ts";

const FOLDER = "pictures/";
/** None of these can hold a script, as SVG can. */
const KINDS = ["jpeg", "png", "webp"];

export interface Picture {
  bytes: Uint8Array<ArrayBuffer>;
  /** By its content, whatever its name says. */
  type: string;
}

export function pictureFile(name: string): string {
  return FOLDER + name;
}

export function isPictureFile(file: string): boolean {
  return file.startsWith(FOLDER);
}

/** Rules, bots and records do without the pictures, which only a table's screens are sent. */
export function withoutPictures(files: EditionFiles): EditionFiles {
  return Object.fromEntries(Object.entries(files).filter(([file]) => !isPictureFile(file)));
}

/** Why these bytes cannot be a card's picture, if they cannot. */
export function whyNoPicture(bytes: Uint8Array): string | undefined {
  if (bytes.length > EDITION_LIMITS.picture) return "It is past the limit of 10 MB for a picture.";
  const { type = "", width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (!KINDS.includes(type)) return "It is not a JPEG, PNG or WebP picture.";
  return width * height > EDITION_LIMITS.picturePixels
    ? "It is past the limit of 50 million pixels."
    : undefined;
}

export function storedPicture(bytes: Uint8Array): string {
  return fromByteArray(bytes);
}

export function pictureFrom(stored: string): Picture {
  const bytes = new Uint8Array(toByteArray(stored));
  return { bytes, type: `image/${imageDimensionsFromData(bytes)?.type}` };
}
