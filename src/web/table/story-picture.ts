// Libraries that photograph a part of the page need inline styles, which the page's content policy forbids.
import { portraitAddress } from "../../widgets/Portrait.tsx";
import * as text from "../text/table.tsx";
import type { GameStory } from "./use-story.ts";

const WIDTH = 1080;
const MARGIN = 60;
const COVER_HEIGHT = (WIDTH * 10) / 16;
/** How much of the cover shows above the words. */
const HEADER = 470;
const FACE = 104;
/** More than any story needs. The picture is cut to what was drawn. */
const MOST_HEIGHT = 3600;

export interface PictureHeading {
  game: string;
  title: string;
  /** The address of a 16:10 picture. */
  cover: string | undefined;
  result: string;
}

async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

function newCanvas(height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width: WIDTH, height }).getContext("2d");
  if (!context) throw new Error(text.pictureFailed);
  return context;
}

/** Draws one thing below another, in the game's own colours and type. */
class Poster {
  private readonly context = newCanvas(MOST_HEIGHT);
  y = HEADER;

  constructor(private readonly theme: CSSStyleDeclaration) {
    this.context.fillStyle = this.token("page");
    this.context.fillRect(0, 0, WIDTH, MOST_HEIGHT);
    this.context.textBaseline = "top";
  }

  async cover(address: string): Promise<void> {
    const { context } = this;
    context.drawImage(await loadImage(address), 0, 0, WIDTH, COVER_HEIGHT);
    const fade = context.createLinearGradient(0, HEADER - 160, 0, HEADER);
    fade.addColorStop(0, "transparent");
    fade.addColorStop(1, this.token("page"));
    context.fillStyle = fade;
    context.fillRect(0, 0, WIDTH, COVER_HEIGHT);
  }

  /** Wraps at spaces. With no `left` it is centred. */
  write(sentence: string, size: number, colour: string, { font = "text", left = 0 } = {}): void {
    const { context } = this;
    const room = WIDTH - MARGIN - (left || MARGIN);
    context.font = `${colour === "ink-soft" ? 400 : 700} ${size}px ${this.token(`font-${font}`)}`;
    context.fillStyle = this.token(colour);
    context.textAlign = left ? "left" : "center";
    const lines: string[] = [];
    for (const word of sentence.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && context.measureText(longer).width <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    for (const line of lines) {
      context.fillText(line, left || WIDTH / 2, this.y, room);
      this.y += size * 1.3;
    }
  }

  async face(address: string, colour: string): Promise<void> {
    const { context, y } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.arc(MARGIN + FACE / 2, y + FACE / 2, FACE / 2 + 6, 0, 2 * Math.PI);
    context.fill();
    context.drawImage(await loadImage(address), MARGIN, y, FACE, FACE);
  }

  toDataAddress(): string {
    const cut = newCanvas(Math.round(this.y) + MARGIN / 2);
    cut.drawImage(this.context.canvas, 0, 0);
    return cut.canvas.toDataURL("image/png");
  }

  private token(name: string): string {
    return this.theme.getPropertyValue(`--${name}`);
  }
}

/** Downloads the story as a PNG file. `theme` is the computed style of any element of the game's page. */
export async function saveStoryPicture(
  { game, title, cover, result }: PictureHeading,
  { turningPoint, players }: GameStory,
  theme: CSSStyleDeclaration,
): Promise<void> {
  const poster = new Poster(theme);
  if (cover) await poster.cover(cover);
  poster.write(title, 38, "ink", { font: "display" });
  poster.write(result, 72, "accent", { font: "display" });
  if (turningPoint) poster.write(turningPoint, 34, "ink-soft");
  for (const { name, portrait, colour, awards } of players) {
    const top = (poster.y += 36);
    const address = portrait && portraitAddress(portrait);
    if (address) await poster.face(address, colour);
    const left = MARGIN + FACE + 30;
    poster.write(name, 40, "ink", { left });
    for (const award of awards) poster.write(text.award(award), 32, "ink-soft", { left });
    poster.y = Math.max(poster.y, top + FACE);
  }
  poster.y += 40;
  poster.write(text.pictureFooter(new Date()), 26, "ink-soft");
  Object.assign(document.createElement("a"), {
    href: poster.toDataAddress(),
    download: `${game}-result.png`,
  }).click();
}
