// Node's own assertions are several times quicker than `expect`, which counts where every step is checked.
import { deepStrictEqual, strictEqual } from "node:assert";
import { describe, expect, test } from "vitest";
import { botsOf, playNextStep } from "../bots/autoplay.ts";
import { builtInEdition } from "../editions/folder.ts";
import { quickChance } from "../engine/chance.ts";
import { BOT_LEVELS } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import { loadGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";
import { patched } from "../engine/patch.ts";
import { Referee } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import { miscounts, playOut, sample, STEP_LIMIT } from "./matches.testkit.ts";
import { leaks } from "./secrecy.testkit.ts";

const json = JSON.stringify;
const reloaded = (value) => JSON.parse(json(value));

function isRefused(attempt) {
  try {
    attempt();
    return false;
  } catch (fault) {
    if (fault instanceof Refusal) return true;
    throw fault;
  }
}

/** One line a step and one an event. Long lists of numbers, such as keyframes, are cut to their length. */
function story(match) {
  const brief = (_key, value) => {
    if (typeof value === "string" && value.length > 300) return `(${value.length} characters)`;
    return Array.isArray(value) && json(value).length > 300 ? `(${value.length} items)` : value;
  };
  const lines = match.history.flatMap(({ step: { input, events } }, index) => {
    const before = match.history[index - 1]?.position.state;
    const heading =
      input.kind === "action"
        ? `seat ${input.seat}: ${match.loaded.rules.label(before, input.seat, input.action)}`
        : input.kind;
    const told = events.filter(({ except }) => except === undefined);
    return [heading, ...told.map(({ event: { type, ...rest } }) => `  ${type} ${json(rest, brief)}`)];
  });
  return `${lines.join("\n")}\n${json(match.outcome())}\n`;
}

function tableTests(kit, table, played) {
  const seats = range(table.players);

  test("random and bot play never sticks, and ends", async () => {
    for (const match of await played()) {
      expect(match.outcome()).not.toBeNull();
      const isStuck = ({ position }) => {
        const awaited = match.referee.waitingOn(position);
        if (awaited.length === 0) return match.referee.nextCue(position) === null;
        return awaited.some((seat) => match.referee.legalActions(position, seat).length === 0);
      };
      expect(match.history.slice(0, -1).find(isStuck)?.position).toBeUndefined();
    }
  });

  if (kit.components) {
    test("components are conserved", async () => {
      for (const { history, loaded } of await played()) {
        const counts = history.map(({ position }) =>
          json(kit.components(position.state, loaded.rules.pieces)),
        );
        expect([...new Set(counts)]).toEqual([counts[0]]);
      }
    });
  }

  if (kit.counts) {
    test("each count is that of the things that it stands for", async () => {
      for (const match of await played()) expect(miscounts(kit, match)).toEqual([]);
    });
  }

  test("every listed or default action is allowed, and each has a label of its own", async () => {
    for (const match of await played()) {
      const { referee, loaded } = match;
      for (const position of sample(match, 60)) {
        for (const seat of seats) {
          const moves = referee.moves(position, seat);
          expect(new Set(moves.map(({ label }) => label)).size).toBe(moves.length);
          const actions = moves.map(({ action }) => action);
          if (referee.waitingOn(position).includes(seat)) actions.push(referee.defaultAction(position, seat));
          const sent = actions.map((action) => loaded.game.action.parse(reloaded(action)));
          expect(sent).toEqual(actions);
          expect(sent.flatMap((action) => loaded.rules.check(position.state, seat, action) ?? [])).toEqual(
            [],
          );
        }
      }
    }
  });

  test("an unlisted action is refused, and changes nothing", async () => {
    const canonical = (action) => json(kit.game.action.parse(action));
    for (const match of await played()) {
      const { referee } = match;
      const positions = sample(match, 20);
      const seen = positions.flatMap((position) =>
        seats.flatMap((seat) => referee.legalActions(position, seat)),
      );
      const discrete = [...new Set(seen.filter((action) => !kit.isContinuous?.(action)).map(canonical))];
      const candidates = quickChance(1).shuffled(discrete).slice(0, 30);
      for (const position of positions) {
        const before = json(position.state);
        for (const seat of seats) {
          const listed = referee.legalActions(position, seat).map(canonical);
          const unlisted = candidates.filter((candidate) => !listed.includes(candidate));
          const isLetThrough = (action) =>
            !isRefused(() => referee.act(position, seat, JSON.parse(action), position.at));
          expect(unlisted.filter(isLetThrough)).toEqual([]);
        }
        expect(json(position.state)).toBe(before);
      }
    }
  });

  test("a twin that is saved and reloaded at each step stays equal", async () => {
    for (const match of (await played()).slice(0, 2)) {
      const { game, rules, players } = match.loaded;
      const record = reloaded(match.record());
      let state = patched(null, record.steps[0].patch);
      for (const [index, { input, at, patch }] of record.steps.entries()) {
        if (index === 0) continue;
        const referee = new Referee(game, rules, players, record.key);
        const saved = { ...match.history[index - 1].position, state };
        const twin =
          input.kind === "cue" ? referee.cue(saved, at) : referee.act(saved, input.seat, input.action, at);
        state = patched(state, patch);
        deepStrictEqual(twin.position.state, state);
        strictEqual(json(twin.step), json(match.history[index].step));
      }
    }
  });

  test("changing a secret changes no view, move or event sent to another seat", async () => {
    for (const match of await played()) expect(leaks(kit, match)).toEqual([]);
  });

  test("a bot's choice and a hint are the same when the secrets that they cannot see are changed", async () => {
    const chance = quickChance(4);
    const [match] = await played();
    const { game, rules, options } = match.loaded;
    const thoughts = (position, seat) => {
      const prompt = () => match.referee.prompt(position, seat);
      const choices = BOT_LEVELS.map((level) => game.bot(level, rules, options, 8).choose(prompt()));
      return { choices, hint: game.hint(prompt(), rules, options, 8) };
    };
    for (const position of sample(match, 12)) {
      for (const seat of match.referee.waitingOn(position)) {
        const state = rules.copy(position.state);
        kit.changeSecrets?.(state, seat, chance, rules.pieces);
        const { choices, hint } = thoughts(position, seat);
        expect(thoughts({ ...position, state }, seat)).toEqual({ choices, hint });
        expect(choices.flatMap((action) => rules.check(state, seat, action) ?? [])).toEqual([]);
        expect(rules.legalActions(state, seat)).toContainEqual(hint.action);
        expect(hint.why).toMatch(/^[A-Z](?!.*(undefined|NaN|Infinity)).*\.$/);
      }
    }
  });

  test("a sampled state gives the same view, actions and components", async () => {
    for (const match of await played()) {
      const { rules } = match.loaded;
      for (const { state } of sample(match, 15)) {
        for (const seat of seats) {
          const sampled = rules.sampleState(reloaded(rules.view(state, seat)), quickChance(3));
          expect(rules.view(sampled, seat)).toEqual(rules.view(state, seat));
          expect(rules.legalActions(sampled, seat)).toEqual(rules.legalActions(state, seat));
          expect(kit.components?.(sampled, rules.pieces)).toEqual(kit.components?.(state, rules.pieces));
        }
      }
    }
  });

  test("players may resign at any point, and the rest play on to an end", async () => {
    const [{ loaded }] = await played();
    for (const firstLeaver of [0, table.players - 1]) {
      const match = new Match(loaded, { seed: `resign ${firstLeaver}`, bots: seats.map(() => "medium") });
      const bots = botsOf(match);
      const leavers = firstLeaver === 0 ? seats : [firstLeaver];
      for (const seat of leavers) {
        for (let steps = 0; steps < 7; steps++) playNextStep(match, bots);
        if (match.outcome() === null) match.resign(seat);
        expect(match.waitingOn()).not.toContain(seat);
      }
      while (match.history.length < STEP_LIMIT && playNextStep(match, bots));
      expect(match.outcome()).not.toBeNull();
      expect(match.outcome().winners).not.toContain(firstLeaver);
    }
  });
}

function withKitDefaults(given) {
  const { game } = given;
  return {
    tables: game.playerCounts.map((players) => ({ players })),
    gamesEach: 2,
    kinds: () => Object.keys(game.events),
    kindsIn: ({ type }) => [type],
    playthrough: "playthrough.txt",
    ...given,
  };
}

/**
 * The tests that every game passes. The kit needs only `game`, and may also hold:
 * - `edition`, if not the built-in one
 * - `tables`: `{ players, options }` for every player count, with a turn limit where play could go on for ever
 * - `gamesEach`: how many random and how many medium games to play at each table, if not 2
 * - `components(state, pieces)`: counts that never change
 * - `counts(state, pieces)`, if a number stands for things: by name, that number and how many there really are
 * - `changeSecrets(state, viewer, chance, pieces)`, if the state has secrets: alters all that the viewer may not know
 * - `disclosed(event, viewer)`, with it: the secret that the rules let this event show the viewer, if any
 * - `changeSecretChoice(action)`, if some choices are secret: another such choice, or else the same action
 * - `kinds(pieces)` and `kindsIn(event, pieces)`: what must come up in play, and which of it an event shows. By
 *   default, that is every type of event
 * - `isContinuous(action)`, if some actions are allowed without being listed
 * - `playthrough`: the file that holds one game at the first table, if not `playthrough.txt` beside the test
 */
export function conformance(given) {
  const kit = withKitDefaults(given);
  const edition = kit.edition ?? builtInEdition(kit.game.id);
  const cache = new Map();

  async function playAt(table) {
    const loaded = await loadGame(kit.game, edition, table.players, table.options);
    const seeds = range(kit.gamesEach);
    return seeds.flatMap((seed) =>
      ["medium", "random"].map((level) => playOut(loaded, level, `${json(table)} ${seed}`)),
    );
  }

  function played(table) {
    if (!cache.has(table)) cache.set(table, playAt(table));
    return cache.get(table);
  }

  test("the suite covers every player count", () => {
    expect(new Set(kit.tables.map(({ players }) => players))).toEqual(new Set(kit.game.playerCounts));
  });

  for (const table of kit.tables) {
    describe(`${table.players} players ${json(table.options ?? {})}`, () =>
      tableTests(kit, table, () => played(table)));
  }

  test("every card and cue kind gets played", async () => {
    const matches = (await Promise.all(kit.tables.map(played))).flat();
    const { pieces } = matches[0].loaded.rules;
    const seen = new Set(
      matches.flatMap((match) => match.events(null).flatMap((event) => kit.kindsIn(event, pieces))),
    );
    expect(kit.kinds(pieces).filter((kind) => !seen.has(kind))).toEqual([]);
  });

  test("a seeded game matches its committed playthrough", async () => {
    const [match] = await played(kit.tables[0]);
    await expect(story(match)).toMatchFileSnapshot(kit.playthrough);
  });
}
