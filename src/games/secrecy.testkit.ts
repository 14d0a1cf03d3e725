import { isDeepStrictEqual } from "node:util";
import { makeKey, quickChance } from "../engine/chance.ts";
import { range } from "../engine/lists.ts";
import { Referee } from "../engine/referee.ts";
import { eventsFor } from "../engine/step.ts";
import { sample, sampleSteps } from "./matches.testkit.ts";

const json = JSON.stringify;
const OTHER_KEY = makeKey("other dice");

/** How many changes of the secrets to try for one in which a step is still legal. */
const TRIES = 10;

function viewersOf({ loaded }) {
  return [null, ...range(loaded.players)];
}

/** All but the events that a viewer is sent about a position. */
function sent(referee, position, viewer) {
  const moves = viewer === null ? [] : referee.moves(position, viewer);
  return json([referee.rules.view(position.state, viewer), moves, referee.waitingOn(position)]);
}

function withSecretsChanged(kit, { rules }, position, viewer, chance) {
  const state = rules.copy(position.state);
  kit.changeSecrets(state, viewer, chance, rules.pieces);
  return { ...position, state };
}

/** Takes a step again from another position, or gives `null` if it cannot be taken there. */
function retake(referee, position, { input, at }) {
  if (input.kind === "cue") return referee.cue(position, at);
  const isLegal = referee.rules.check(position.state, input.seat, input.action) === undefined;
  return isLegal ? referee.act(position, input.seat, input.action, at) : null;
}

/**
 * What tells a viewer that two takings of a step differ. They may part only at an event that shows the
 * viewer a secret by the rules, after which they are two different games.
 */
function tellingApart(referee, real, other, viewer, disclosed) {
  const [told, otherTold] = [real, other].map(({ step }) => eventsFor(step.events, viewer));
  for (const index of range(Math.max(told.length, otherTold.length))) {
    const pair = [told[index], otherTold[index]];
    if (json(pair[0]) === json(pair[1])) continue;
    const [secret, otherSecret] = pair.map((event) => event && json(disclosed(event, viewer)));
    return secret === otherSecret ? [`the event ${(pair[0] ?? pair[1]).type}`] : [];
  }
  return sent(referee, real.position, viewer) === sent(referee, other.position, viewer) ? [] : ["a view"];
}

function leaksInViews(kit, match, chance) {
  const { referee } = match;
  const positions = sample(match, 25).filter((position) => !referee.isOver(position));
  const cases = positions.flatMap((position) =>
    viewersOf(match).map((viewer) => {
      return { position, viewer, changed: withSecretsChanged(kit, referee, position, viewer, chance) };
    }),
  );
  if (cases.every(({ position, changed }) => isDeepStrictEqual(position.state, changed.state))) {
    throw new Error("changeSecrets changes nothing. Leave it out if the game has no secrets.");
  }
  const leaks = cases.some(
    ({ position, changed, viewer }) => sent(referee, position, viewer) !== sent(referee, changed, viewer),
  );
  return leaks ? ["a view"] : [];
}

/** The step as it might have been, for all that the viewer knows. */
function withChoiceChanged(kit, step, viewer) {
  const { input } = step;
  if (input.kind !== "action" || input.seat === viewer || !kit.changeSecretChoice) return step;
  return { ...step, input: { ...input, action: kit.changeSecretChoice(input.action) } };
}

function leaksInSteps(kit, match, chance) {
  const { referee } = match;
  return sampleSteps(match).flatMap((real) =>
    viewersOf(match).flatMap((viewer) => {
      const step = withChoiceChanged(kit, real.step, viewer);
      for (let tries = 0; tries < TRIES; tries++) {
        const other = retake(referee, withSecretsChanged(kit, referee, real.before, viewer, chance), step);
        if (other) return tellingApart(referee, real, other, viewer, kit.disclosed);
      }
      return [];
    }),
  );
}

/** The dice to come are a secret in every game. A step with no event that `reveals` must not depend on them. */
function leaksOfChance(match) {
  const { game, rules, players } = match.loaded;
  const referee = new Referee(game, rules, players, OTHER_KEY);
  return sampleSteps(match)
    .filter(({ step }) => !step.events.some(({ event }) => referee.traits(event).reveals))
    .flatMap((real) => {
      const other = retake(referee, real.before, real.step);
      return viewersOf(match).flatMap((viewer) => tellingApart(referee, real, other, viewer, () => null));
    });
}

/** A game whose kit has no `changeSecrets` claims that a spectator knows everything. */
function unchangedSecrets(match, chance) {
  const { rules } = match.loaded;
  const isHidden = ({ state }) =>
    !isDeepStrictEqual(rules.sampleState(rules.view(state, null), chance), state);
  const secretEvents = match.history
    .flatMap(({ step }) => step.events)
    .filter(({ only }) => only !== undefined);
  return [
    ...(sample(match, 25).some(isHidden) ? ["a secret in the state, which the kit does not change"] : []),
    ...secretEvents.map(({ event }) => `a secret in the event ${event.type}, which the kit does not change`),
  ];
}

/** Where a match lets a viewer learn a secret that the rules do not show them. */
export function leaks(kit, match) {
  const chance = quickChance(2);
  const found = kit.changeSecrets
    ? [...leaksInViews(kit, match, chance), ...leaksInSteps(kit, match, chance)]
    : unchangedSecrets(match, chance);
  return [...new Set([...found, ...leaksOfChance(match)])];
}
