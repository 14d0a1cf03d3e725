import { quickChance } from "../../../engine/chance.ts";
import { best } from "../../../engine/lists.ts";
import type { Pieces } from "../rules/pieces.ts";
import type { CueKind } from "../tape/cue.ts";
import { ANNOUNCEMENTS } from "../text/vader/announcements.ts";
import { ORDERS } from "../text/vader/orders.ts";

const BLANK = /\{(\w+)\}/g;

/** What goes in each named blank. A blank that occurs twice in a line may have a value for each time. */
export type Blanks = Partial<Record<string, string | string[]>>;

/** Lines that mean the same, and what to fill them with. */
export interface Wordings {
  lines: string[];
  blanks: Blanks;
}

/** One pass, so that a name which looks like a blank stays as it is. */
export function fill(line: string, blanks: Blanks): string {
  const used: string[] = [];
  return line.replace(BLANK, (_, blank: string) => {
    const value = blanks[blank] ?? "";
    const earlier = used.filter((each) => each === blank).length;
    used.push(blank);
    return typeof value === "string" ? value : (value[earlier] ?? "");
  });
}

function canFill(line: string, blanks: Blanks): boolean {
  return [...line.matchAll(BLANK)].every(([, blank = ""]) => blanks[blank] !== undefined);
}

export function wordingListsFor(kind: CueKind): string[][] {
  const announcements = ANNOUNCEMENTS[kind];
  return announcements ? [announcements] : (ORDERS[kind] ?? []);
}

function roomsNamedIn(text: string, { rooms }: Pieces): string[] {
  const names = rooms.map(({ name }) => name).filter((name) => text.includes(name));
  const whole = names.filter((name) => !names.some((longer) => longer !== name && longer.includes(name)));
  return whole.sort((a, b) => text.indexOf(a) - text.indexOf(b));
}

/** The other ways to say a line of the tape. An owner's own line has none. */
export function wordingsOf({ kind, text }: { kind: CueKind; text: string }, pieces: Pieces): Wordings | null {
  const blanks = { planet: pieces.planet, room: roomsNamedIn(text, pieces) };
  const lines = wordingListsFor(kind).find((list) => list.some((line) => fill(line, blanks) === text));
  return lines ? { lines, blanks } : null;
}

/** The lines that a device has heard, with their blanks unfilled. */
export class HeardLines {
  /** Those that this object has chosen, in order. */
  readonly chosen: string[] = [];
  private adopted: string[] | null = null;

  /** The latest is last. */
  constructor(public lines: string[] = []) {}

  /** Takes a line not yet heard, or else the one heard longest ago. `seed` decides between unheard lines. */
  choose({ lines, blanks }: Wordings, seed: number): string {
    const usable = quickChance(seed)
      .shuffled(lines)
      .filter((line) => canFill(line, blanks));
    const chosen = best(usable, (line) => -this.lines.indexOf(line));
    this.lines = [...this.lines.filter((line) => line !== chosen), chosen];
    this.chosen.push(chosen);
    return fill(chosen, blanks);
  }

  /** Takes in what a club has heard, as later than all that this device heard before this game. */
  adopt(heard: string[]): void {
    if (heard === this.adopted) return;
    this.adopted = heard;
    const latestFirst = new Set([...this.lines, ...heard, ...this.chosen].reverse());
    this.lines = [...latestFirst].reverse();
  }
}
