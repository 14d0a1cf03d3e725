import { at, range } from "./lists.ts";
import { oneOf, Refusal } from "./refusal.ts";

export type OptionValue = string | number | boolean;

/** An option set for each seat holds a list, by seat. */
export type OptionValues = Record<string, OptionValue | OptionValue[]>;

export interface OptionSpec {
  label: string;
  help: string;
  choices: { value: OptionValue; label: string }[];
  default: OptionValue;
  perSeat?: boolean;
  /** It departs from the printed rules unless it is left at its default. */
  houseRule?: boolean;
  /** Its help says what each seat is, so it is also shown to someone who is choosing one. */
  explainsSeats?: boolean;
  /** The player counts at which it has an effect, if not all. */
  playerCounts?: number[];
}

export type OptionSpecs = Record<string, OptionSpec>;

function readChoice(name: string, spec: OptionSpec, given: unknown): OptionValue {
  const isPlain = typeof given === "string" || typeof given === "number" || typeof given === "boolean";
  const text = isPlain ? String(given).trim() : "a list or an object";
  const choice = spec.choices.find(({ value }) => String(value).toLowerCase() === text.toLowerCase());
  if (choice) return choice.value;
  const allowed = oneOf(spec.choices.map(({ value }) => value));
  throw new Refusal(`The option "${name}" can be ${allowed}, not "${text}".`);
}

function readPerSeat(name: string, spec: OptionSpec, given: unknown, players: number): OptionValue[] {
  const listed = typeof given === "string" ? given.split(",") : given;
  const values: unknown[] = Array.isArray(listed) ? listed : [listed];
  if (values.length !== 1 && values.length !== players) {
    throw new Refusal(`The option "${name}" takes one value, or one for each of the ${players} seats.`);
  }
  const choices = values.map((value) => readChoice(name, spec, value));
  return range(players).map((seat) => at(choices, seat % choices.length));
}

/** Checks options as a request or a command line gives them, and fills in the defaults. */
export function readOptions(
  specs: OptionSpecs,
  given: Record<string, unknown>,
  players: number,
): OptionValues {
  const names = Object.keys(specs);
  const unknownName = Object.keys(given).find((name) => !names.includes(name));
  if (unknownName !== undefined) {
    const known = names.length > 0 ? `Use ${oneOf(names)}.` : "This game has none.";
    throw new Refusal(`There is no option "${unknownName}". ${known}`);
  }
  const values: OptionValues = {};
  for (const [name, spec] of Object.entries(specs)) {
    const value = given[name] ?? spec.default;
    values[name] = spec.perSeat ? readPerSeat(name, spec, value, players) : readChoice(name, spec, value);
  }
  return values;
}

/** The labels of the house rules that are not at their default. */
export function houseRulesOn(specs: OptionSpecs, values: OptionValues): string[] {
  const isOn = (name: string, spec: OptionSpec): boolean =>
    [values[name] ?? []].flat().some((value) => value !== spec.default);
  return Object.entries(specs).flatMap(([name, spec]) =>
    spec.houseRule && isOn(name, spec) ? [spec.label] : [],
  );
}
