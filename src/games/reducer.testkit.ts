import { expect } from "vitest";
import { eventsFor } from "../engine/step.ts";

/**
 * Each step's events, shown to seat 0 one by one, must lead to the view that the step ends with, and leave the
 * view before them as it was. `announced` takes out of a view what no event announces.
 */
export function expectEventsToReachViews({ history, loaded: { rules } }, viewAfter, announced) {
  history.slice(1).forEach(({ step, position }, index) => {
    const before = rules.view(history[index].position.state, 0);
    const untouched = JSON.stringify(before);
    const shown = eventsFor(step.events, 0).reduce(
      (view, event) => viewAfter(view, event, rules.pieces),
      before,
    );
    expect(announced(shown)).toEqual(announced(rules.view(position.state, 0)));
    expect(JSON.stringify(before)).toBe(untouched);
  });
}
