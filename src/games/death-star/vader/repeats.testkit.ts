import { botsOf, playNextStep } from "../../../bots/autoplay.ts";
import { builtInEdition } from "../../../editions/folder.ts";
import { range } from "../../../engine/lists.ts";
import { Match } from "../../../engine/match.ts";
import { readOptions } from "../../../engine/options.ts";
import { deathStar } from "../index.ts";
import { viewAfter } from "../rules/view.ts";
import { HeardLines } from "./lines.ts";
import { isTapeEvent, newScriptState, Script } from "./script.ts";

const files = builtInEdition(deathStar.id);
const edition = deathStar.readEdition(files);

/** Plays a game between bots, and lists the lines that a screen gives it if every remark finds a silence. */
function linesOfGame(match, context, heard) {
  const script = new Script(newScriptState(context.players.length), heard);
  const bots = botsOf(match);
  const [lines, past] = [[], []];
  for (let seq = 0, view = match.view(null); playNextStep(match, bots); seq++, view = match.view(null)) {
    for (const each of match.events(null).slice(past.length)) {
      const event = { ...each, seq };
      const known = heard.lines.length;
      view = viewAfter(view, event, context.pieces);
      script.follow(past, event, view, context);
      const speaks = isTapeEvent(event) || script.waiting !== null;
      script.remark(view, context);
      if (speaks) lines.push({ ...script.live, isRepeat: heard.lines.length === known });
      past.push(event);
    }
  }
  return lines;
}

/**
 * The lines of three games in a row on one device. A line is a repeat if it was heard before, in the same game or
 * an earlier one, whatever filled its blanks. The bots sit as people, so that the tape is as long as for people.
 */
export async function linesOfThreeGames(pace, count, seed) {
  const options = readOptions(deathStar.options, { pace }, count);
  const rules = await deathStar.load(edition, options, count);
  const players = range(count).map((seat) => ({ name: `Player ${seat + 1}`, bot: false }));
  const heard = new HeardLines();
  return range(3).map((game) => {
    const match = new Match(
      { game: deathStar, rules, players: count, options, edition: files },
      { seed: `${seed}/${game}` },
    );
    return linesOfGame(match, { pieces: edition.pieces, players }, heard);
  });
}
