import type { Chance } from "../engine/chance.ts";
import type { Prompt, Seat, GameTypes } from "../engine/game.ts";
import { at, best, sum } from "../engine/lists.ts";
import { logarithm } from "./arithmetic.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Candidate, Decision, SearchGuide } from "./search-guide.ts";
import { Rollout } from "./rollout.ts";
import { SharedRandomness } from "./shared-randomness.ts";

/** Inside the tree, an estimate counts as this many visits. */
const ESTIMATE_VISITS = 20;
const EXPLORATION = 0.03;
/** Ends a rollout that the cards of a home-made edition could keep going for ever. */
const MOST_STEPS = 300;

interface Branch<Action> extends Candidate<Action> {
  seat: Seat;
  visits: number;
  total: number;
}

function mostPromising<Action>(branches: Branch<Action>[]): Branch<Action> {
  const logVisits = logarithm(1 + sum(branches.map(({ visits }) => visits)));
  return best(branches, ({ estimate, visits, total }) => {
    const weight = visits + ESTIMATE_VISITS;
    return (total + estimate * ESTIMATE_VISITS) / weight + EXPLORATION * Math.sqrt(logVisits / weight);
  });
}

/** A node is an information set: all the states in which a seat has one view share its branches. */
class Tree<S extends GameTypes> {
  readonly randomness: SharedRandomness;
  private readonly nodes = new Map<number, Branch<S["action"]>[]>();

  constructor(
    private readonly guide: SearchGuide<S>,
    private readonly chance: Chance,
  ) {
    this.randomness = new SharedRandomness(chance);
  }

  branchesOf(decision: Decision<S>): Branch<S["action"]>[] {
    const { seat } = decision;
    const candidates = this.guide.candidates(decision);
    return candidates.map(({ action, estimate }) => ({ action, estimate, seat, visits: 0, total: 0 }));
  }

  /** Descends from a branch of the root, adds one node, plays on to the horizon, and credits the path. */
  iterate(sample: S["state"], first: Branch<S["action"]>): void {
    const { guide, chance } = this;
    const { rules } = guide;
    const state = rules.copy(sample);
    const rollout = new Rollout(rules, state, this.randomness);
    const path = [first];
    const nodesBefore = this.nodes.size;
    rollout.act(first.seat, first.action);
    while (!this.hasEnded(rollout)) {
      const seat = rules.waitingOn(state)[0];
      if (rollout.cueBefore(seat)) continue;
      if (seat === undefined) break;
      const actions = rules.legalActions(state, seat);
      if (actions.length === 1) rollout.act(seat, at(actions, 0));
      else if (this.nodes.size > nodesBefore)
        rollout.act(seat, guide.rolloutAction({ state, seat, actions, chance }));
      else {
        const branch = mostPromising(this.nodeFor({ state, seat, actions, chance }));
        path.push(branch);
        rollout.act(seat, branch.action);
      }
    }
    this.credit(path, state);
  }

  private hasEnded({ state, turns, steps }: Rollout<S>): boolean {
    const { guide } = this;
    return guide.rules.outcome(state) !== null || steps >= MOST_STEPS || guide.isHorizon(state, turns, steps);
  }

  private nodeFor(decision: Decision<S>): Branch<S["action"]>[] {
    const { state, seat } = decision;
    const key = fingerprint([seat, this.guide.rules.view(state, seat)]);
    const node = this.nodes.get(key) ?? this.branchesOf(decision);
    this.nodes.set(key, node);
    return node;
  }

  private credit(path: Branch<S["action"]>[], state: S["state"]): void {
    const winners = this.guide.rules.outcome(state)?.winners;
    const winChances = winners ? [] : this.guide.winChances(state);
    for (const branch of path) {
      branch.visits += 1;
      branch.total += winners?.includes(branch.seat) ? 1 / winners.length : (winChances[branch.seat] ?? 0);
    }
  }
}

function halvingsOf(count: number): number {
  return count > 1 ? 1 + halvingsOf(Math.ceil(count / 2)) : 0;
}

/**
 * Information-set Monte Carlo tree search. It sees only the prompt: each state is sampled from the view.
 * The root's candidates are all tried in the same samples, and the worse half is dropped after each round.
 */
export function search<S extends GameTypes>(
  guide: SearchGuide<S>,
  prompt: Prompt<S>,
  iterations: number,
): S["action"] {
  const { seat, view, actions, chance } = prompt;
  if (actions.length === 1) return at(actions, 0);
  const { rules, estimateWeight } = guide;
  const value = ({ estimate, total, visits }: Branch<S["action"]>): number =>
    estimateWeight * estimate + ((1 - estimateWeight) * total) / visits;
  const tree = new Tree(guide, chance);
  let branches = tree.branchesOf({ state: rules.sampleState(view, chance), seat, actions, chance });
  const rounds = halvingsOf(branches.length);
  while (branches.length > 1) {
    for (let samples = Math.ceil(iterations / rounds / branches.length); samples > 0; samples--) {
      const sample = rules.sampleState(view, chance);
      tree.randomness.nextSample();
      for (const branch of branches) tree.iterate(sample, branch);
    }
    branches = branches
      .sort((one, other) => value(other) - value(one))
      .slice(0, Math.ceil(branches.length / 2));
  }
  return at(branches, 0).action;
}
