import { type ReactNode, useState } from "react";
import type { Seat } from "../../../engine/game.ts";

import { choiceInstruction } from "../text/prompts.ts";
import type { Situation } from "../rules/state.ts";
import { HandPicker } from "./controls/Hand.tsx";
import { OfferButton } from "./controls/OfferButton.tsx";
import { keyOf, offers, type Own } from "./controls/offers.ts";
import { Picker } from "./controls/Picker.tsx";
import { CombatStage } from "./overlays/CombatStage.tsx";
import type { StagedCombat } from "./overlays/staged-combat.ts";

interface Overlay {
  /** What lies over the board, if anything: the open hand, a combat, or the answers to a choice. */
  overlay: ReactNode;
  hand: { isOpen: boolean; onToggle: () => void };
}

export function useOverlay(
  situation: Situation,
  seats: Own[],
  focus: Seat,
  combat: StagedCombat | null,
): Overlay {
  // An open hand closes when the device is asked something new, so that it never hides a move.
  const asked = offers(seats, "move", "banish", "pick", "take", "discard", "choose", "play")
    .map(keyOf)
    .join();
  const [opened, setOpened] = useState<{ focus: Seat; asked: string } | null>(null);
  const isOpen = opened?.focus === focus && opened.asked === asked;
  if (opened && !isOpen) setOpened(null);
  const hand = { isOpen, onToggle: () => setOpened(isOpen ? null : { focus, asked }) };

  const [choice] = situation.state.choices;
  const answers = offers(seats, "take", "discard", "choose");
  if (isOpen) return { hand, overlay: <HandPicker seats={seats} seat={focus} onClose={hand.onToggle} /> };
  if (combat) return { hand, overlay: <CombatStage combat={combat} seats={seats} /> };
  if (!choice || answers.length === 0) return { hand, overlay: null };
  const items = answers.map((offer) => <OfferButton key={keyOf(offer)} {...offer} isNamed={false} />);
  const [title] = choiceInstruction(choice);
  return { hand, overlay: <Picker title={title} items={items} /> };
}
