import type { OwnSeat } from "../../../../widgets/screen.ts";
import type { Action, DeathStar } from "../../rules/state.ts";

export type Own = OwnSeat<DeathStar>;

/** A move that one of this device's seats can make now. */
export interface Offer {
  own: Own;
  label: string;
  action: Action;
}

export function offers(seats: Own[], ...types: Action["type"][]): Offer[] {
  return seats.flatMap((own) =>
    own.moves.filter(({ action }) => types.includes(action.type)).map((move) => ({ own, ...move })),
  );
}

/** Answering Lord Vader does not count. A combat pick does, even while it is hidden. */
export function hasMoveToMake({ moves, secrets }: Own): boolean {
  return secrets?.canAct ?? moves.some(({ action }) => action.type !== "answer");
}

export function keyOf({ own, label }: Offer): string {
  return `${own.seat} ${label}`;
}
