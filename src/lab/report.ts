import { parseHTML } from "linkedom";
import { count } from "../engine/words.ts";
import { isCalibrated } from "./calibration.ts";
import { type Deck, decksOf, VERDICTS } from "./cards.ts";
import { figureOf, type ShareGroup, shareGroupsOf, leadChangesOf, lengthOf } from "./figures.ts";
import { percentWithInterval } from "./interval.ts";
import { barsPlot, calibrationPlot, histogram, sharesPlot } from "./plots.ts";
import type { SimulationPlan } from "./simulate.ts";
import type { Summary } from "./summary.ts";

const EMPTY_PAGE = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title></title><style>
body { margin: 0 auto; padding: 1.5rem; max-width: 72rem; font: 1rem/1.5 system-ui; color: #1d2330; background: #f3f2ee }
h1 { margin: 0 }
h2 { margin: 0 0 .5rem; font-size: 1.1rem }
p { margin: .5rem 0; max-width: 52rem }
main > div { display: grid; gap: 1rem; margin-top: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(100%, 28rem), 1fr)) }
section { padding: 1rem; border-radius: .5rem; background: #fff }
table { width: 100%; border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums }
td { padding: .15rem 0; border-top: 1px solid #e4e2db }
td + td { text-align: right }
</style></head><body></body></html>`;

const KEY =
  "A dot is a share and its line the 95% interval. An orange tick is a fair share, or for a card the win " +
  "rate of its whole deck. A shared win is split. These are games between bots, and people play otherwise.";

const ABOUT_CALIBRATION =
  "Each seat's chance to win at the start of each turn, grouped in tenths, against how often those seats won. " +
  "A tenth is marked off if it is over 7 points from the orange line, and its interval misses that line.";

/** Builds the page as a tree, so that a name from an edition stays text. */
class Page {
  readonly document = parseHTML(EMPTY_PAGE).document;

  element(tag: string, ...children: (Element | string)[]): Element {
    const element = this.document.createElement(tag);
    element.append(...children);
    return element;
  }

  table(rows: string[][]): Element {
    const row = (cells: string[]): Element =>
      this.element("tr", ...cells.map((cell) => this.element("td", cell)));
    return this.element("table", this.element("tbody", ...rows.map(row)));
  }

  /** The figures stand under the plot in words, so a screen reader is spared the drawing. */
  section(title: string, plot: Element, figures: Element): Element {
    plot.setAttribute("aria-hidden", "true");
    return this.element("section", this.element("h2", title), plot, figures);
  }
}

function groupSection(page: Page, { title, rows }: ShareGroup): Element {
  const figures = page.table(rows.map((row) => [row.name, figureOf(row)]));
  return page.section(title, sharesPlot(page.document, rows), figures);
}

function deckSections(page: Page, { name: deck, cards, winRate }: Deck): Element[] {
  const named = cards.map((card) => ({
    ...card,
    name: card.verdict ? `${card.name} (${card.verdict})` : card.name,
  }));
  const wins = named.map(({ name, wins: hits, users }) => ({ name, hits, trials: users, fair: winRate }));
  return [
    page.section(
      `${deck} cards: uses of a copy in a game`,
      barsPlot(page.document, named),
      page.table(named.map(({ name, rate, uses }) => [name, `${rate.toFixed(2)} (${count(uses, "use")})`])),
    ),
    page.section(
      `${deck} cards: win rate of players who used each`,
      sharesPlot(page.document, wins),
      page.table(wins.map(({ name, hits, trials }) => [name, percentWithInterval(hits, trials)])),
    ),
  ];
}

function lengthSections(page: Page, summary: Summary): Element[] {
  if (summary.games === 0) return [];
  const turns = histogram(page.document, summary.gamesByTurns, "turns, counting every player's");
  const changes = histogram(page.document, summary.gamesByLeadChanges, "lead changes");
  return [
    page.section("Game length", turns, page.element("p", lengthOf(summary))),
    page.section("Lead changes", changes, page.element("p", leadChangesOf(summary))),
  ];
}

function calibrationSections(page: Page, { calibration }: Summary): Element[] {
  if (calibration.length === 0) return [];
  const percent = (share: number): string => (share * 100).toFixed(1);
  const rows = calibration.map((row) => [
    `Given ${percent(row.predicted)}%, in ${count(row.games, "game")}`,
    `won ${percent(row.won)}% (${percent(row.low)}-${percent(row.high)})${isCalibrated(row) ? "" : ", off"}`,
  ]);
  const figures = page.element("div", page.element("p", ABOUT_CALIBRATION), page.table(rows));
  return [page.section("Calibration of the review", calibrationPlot(page.document, calibration), figures)];
}

function planInWords(
  { loaded, seed, bots, iterations }: SimulationPlan,
  { finished, games }: Summary,
): string {
  const facts = [
    `${finished} of ${count(games, "game")} finished`,
    `bots: ${bots.join(", ")}`,
    `seed: ${seed}`,
    ...(iterations === undefined ? [] : [`iterations: ${iterations}`]),
    ...Object.entries(loaded.options).map(([name, value]) => `${name}: ${String(value)}`),
  ];
  return facts.join(" · ");
}

/** One page that loads nothing and runs no script. */
export function reportOf(plan: SimulationPlan, summary: Summary): string {
  const page = new Page();
  const title = `${plan.loaded.game.title}, ${summary.players} players`;
  const decks = decksOf(summary);
  const groups = shareGroupsOf(summary).map((group) => groupSection(page, group));
  page.document.title = title;
  page.document.body.append(
    page.element("h1", title),
    page.element("p", planInWords(plan, summary)),
    page.element("p", decks.length > 0 ? `${KEY} ${VERDICTS}` : KEY),
    page.element(
      "main",
      page.element("div", ...lengthSections(page, summary), ...groups, ...calibrationSections(page, summary)),
      ...decks.map((deck) => page.element("div", ...deckSections(page, deck))),
    ),
  );
  return `<!doctype html>\n${page.document.documentElement.outerHTML}\n`;
}
