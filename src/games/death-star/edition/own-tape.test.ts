import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { botsOf, playNextStep } from "../../../bots/autoplay.ts";
import { builtInEdition } from "../../../editions/folder.ts";
import { quickChance } from "../../../engine/chance.ts";
import { loadGame } from "../../../engine/load.ts";
import { Match } from "../../../engine/match.ts";
import { readEdition } from "./read.ts";
import { deathStar } from "../index.ts";

const SHEET = readFileSync(new URL("../ui/example-tape.vtt", import.meta.url), "utf8");
const withSheet = (sheet) => ({ ...builtInEdition("death-star"), "tape.vtt": sheet });

async function played(pace) {
  const loaded = await loadGame(deathStar, withSheet(SHEET), 2, { pace });
  const match = new Match(loaded, { seed: 1, bots: ["random", "random"] });
  const bots = botsOf(match);
  while (playNextStep(match, bots));
  return match;
}

const eventsOf = ({ history }) =>
  history.flatMap(({ step }) => step.events.map(({ event }) => ({ ...event, at: step.at })));
const cuesOf = (match) => eventsOf(match).filter(({ type }) => type === "aired" || type === "interrupted");

test.each(["race", "classic"])(
  "at the %s pace, cues keep the sheet's times and drive the rules",
  async (pace) => {
    const match = await played(pace);
    const events = eventsOf(match);
    const start = events.find(({ kind }) => kind === "start").at;
    const first = (type) => events.find((event) => event.type === type);
    const minutesIn = (type) => (first(type).at - start + 30_000) / 60_000;
    expect(["clip-shown", "turned", "inner-opened", "planet-destroyed"].map(minutesIn)).toEqual([
      5, 11, 13.5, 20,
    ]);
    expect(first("clip-shown")).toMatchObject({ symbol: "sun", until: first("clip-shown").at + 20_000 });
    expect(events).toContainEqual(expect.objectContaining({ type: "searched", at: start + 450_000 }));
  },
);

test("without a clock, the same cues are spread over the table's turns", async () => {
  const match = await played("relaxed");
  const heard = cuesOf(match)
    .map(({ text }) => text)
    .filter((text) => !text.startsWith("So you"));
  expect(heard).toEqual(
    readEdition(withSheet(SHEET))
      .ownTape.slice(1)
      .map(({ text }) => text),
  );
});

test("neither the pieces, a view nor a bot's imagination holds a cue before its time", async () => {
  const {
    history,
    loaded: { rules },
  } = await played("race");
  const before = history.filter(({ position }) => position.state.pupil === null).at(-1).position.state;
  const view = rules.view(before, 0);
  expect(JSON.stringify(before)).toContain("One of you is mine now");
  expect(JSON.stringify([rules.pieces, view, rules.sampleState(view, quickChance(1))])).not.toMatch(
    /mine now|Ninety seconds\."/,
  );
});

test("markup, stray spaces, cue names and Windows line ends do not change a sheet", () => {
  const saved = SHEET.replace("[start] Then let", "<v Lord>[ START ]  Then\n<i>let</i>")
    .replace("00:02:00.000", "Second cue\n02:00.000")
    .replaceAll("\n", " \r\n");
  expect(readEdition(withSheet(saved))).toEqual(readEdition(withSheet(SHEET)));
});

test("cues that start together keep their order, and an escaped character is itself", () => {
  const together = "00:09:30.000 --> 00:09:31.000\nSalt &amp; &lt;pepper&gt; & oil\n\n00:09:30.000";
  const texts = readEdition(withSheet(SHEET.replace("00:09:30.000", together))).ownTape.map(
    ({ text }) => text,
  );
  expect(texts.slice(7, 9)).toEqual(["Salt & <pepper> & oil", ""]);
});

test("captions as a video site exports them are read", () => {
  const exported = SHEET.replace(
    "WEBVTT",
    "WEBVTT\nKind: captions\nLanguage: de\n\nREGION\nid:top\nlines:2\n\nSTYLE\n::cue { color: red }",
  ).replaceAll(/(--> \S+)\n/g, "$1 align:middle region:top\n \n");
  expect(readEdition(withSheet(exported))).toEqual(readEdition(withSheet(SHEET)));
});

test.each([
  ["[Music]", "[Music]"],
  ["[door slams] Who is there?", "[door slams] Who is there?"],
  ["[alarm blaring]", "[alarm blaring]"],
  ["[rain falling]", "[rain falling]"],
  ["Hi\n \nthere", "Hi there"],
  ["[Vader: laughing]", "[Vader: laughing]"],
  ["It&#39;s caf&eacute; &quot;&#x2605;&quot; &amp;lt;", `It's café "★" &lt;`],
])("the caption %s is shown as %s, wherever in the file it stands", (written, text) => {
  const { ownTape } = readEdition(
    withSheet(
      `${SHEET}\n00:00:01.000 --> 00:00:02.000\n${written}\n\n00:21:00.000 --> 00:21:02.000\n[Applause]\n`,
    ),
  );
  expect(ownTape[0]).toMatchObject({ kind: "intro", text, effects: [] });
  expect(ownTape.at(-1).kind).toBe("destruction");
});

test("an order is not lost behind a sound, or to a slip in both its kind and its effect", () => {
  const { ownTape } = readEdition(withSheet(SHEET.replace("[escape]", "[Music] [escape]")));
  expect(ownTape).toContainEqual(expect.objectContaining({ kind: "escape", text: "[Music]" }));
  expect(() => readEdition(withSheet(SHEET.replace("[escape]", "[trooper: advnce trooper 3]")))).toThrow(
    'Did you mean "advance trooper 3"',
  );
});

test("times that start at one hour get a warning that names the cause", () => {
  const warningsFor = (sheet) => deathStar.editionFormat.warnings(readEdition(withSheet(sheet)));
  expect(warningsFor(SHEET)).toEqual([]);
  expect(warningsFor(SHEET.replaceAll(/\b00:(\d\d:)/g, "01:$1"))).toMatchObject([
    { suggestion: expect.stringContaining("one hour") },
  ]);
});

test.each([
  ["WEBVTT", "", "line 1: No valid signature."],
  ["00:02:00.000 -->", "00:02:00,000 -->", "line 16: "],
  ["00:03:30.000 --> 00:03:35", "00:03:30.000 --> 00:01:35", "line 19: It ends before it starts."],
  ["[alarm]", "\nStray words.\n\n[alarm]", "This text has no times"],
  ["[escape]", "[escpae]", 'Did you mean "escape"?'],
  ["[escape]", "[order: miss 1 turn]", '"order" does not fit here.'],
  ["[alarm]", "[alram]", 'line 38, kind: "alram" does not fit here. Did you mean "alarm"?'],
  ["[alarm]", "[alarm", "The bracket is not closed"],
  ["[alarm]", "", 'With no cue of kind "alarm", the Inner Level would never open.'],
  ["memory sun", "memory son", 'line 23, detail: There is no symbol "son". Did you mean "sun"?'],
  ["standing leader", "standing winner", 'There is no role "winner".'],
  ["search shields", "search shield", 'effect: There is no room "shield". Did you mean "shields"?'],
  ["So you", "[escape] So you", "Only the introduction can come before the start."],
  ["[countdown]", "[start]", "Play has already started."],
  ["[countdown]", "[destruction]", "The game ends here, and cues follow."],
  ["00:20:10.000", "05:00:00.000", "limit of 4 hours"],
  ["Fire.", "<b>".repeat(400), "limit of 1000 characters"],
])("a sheet with %j changed to %j is refused", (from, to, cause) => {
  expect(() => readEdition(withSheet(SHEET.replace(from, to)))).toThrow(cause);
});
