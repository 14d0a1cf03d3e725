import { InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\s*\d+\s*$/.test(text) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A flag that can also be set by a variable: `--public-url` by `GAMENIGHT_PUBLIC_URL`. */
export function flagOrVariable(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`GAMENIGHT_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

export function dataFolder(): Option {
  return flagOrVariable("--data <folder>", "where games are kept").default(
    envPaths("gamenight", { suffix: "" }).data,
  );
}

export function example(...lines: string[]): string {
  return `\nExample:\n${lines.map((line) => `  gamenight ${line}`).join("\n")}`;
}
