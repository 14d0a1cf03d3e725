export const REVIEW = {
  aim: "Aim counts as a choice: a shot by hand is compared with one aimed exactly at the best target. The catapult's own scatter is luck. An assisted shot is judged only by its target, and all of its scatter is luck.",
  turnLimit: "The chances take no account of the turn limit, so they are rough in the last turns.",
  aimWasOff: "The target was right, but the aim was off. Aimed exactly, the shot hits more often.",
  atSlot: (slot: number, action: string) => `Shoot by hand, nearest to slot ${slot}: ${action}`,
  atFigure: (figure: string, place: string) => `Shoot by hand, nearest to ${figure} at ${place}`,
};
