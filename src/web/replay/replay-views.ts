import { at } from "../../engine/lists.ts";
import { patched } from "../../engine/patch.ts";
import type { ReplayStep } from "../../protocol/messages.ts";

const MOST_VIEWS_KEPT = 200;

/** Works out any step's view from the nearest one that it has kept. However long the game, it keeps only a few. */
export class ReplayViews {
  private readonly kept: object[] = [];
  private readonly spacing: number;

  constructor(private readonly steps: Pick<ReplayStep, "viewPatch">[]) {
    this.spacing = Math.ceil(steps.length / MOST_VIEWS_KEPT);
    let view: object | null = null;
    for (const [index, { viewPatch }] of steps.entries()) {
      view = patched(view, viewPatch);
      if (index % this.spacing === 0) this.kept.push(view);
    }
  }

  at(index: number): object {
    const nearest = Math.floor(index / this.spacing);
    const since = this.steps.slice(nearest * this.spacing + 1, index + 1);
    return since.reduce((view, { viewPatch }) => patched(view, viewPatch), at(this.kept, nearest));
  }
}
