import { type Command, InvalidArgumentError } from "commander";
import envPaths from "env-paths";
import { renderUnicodeCompact } from "uqr";
import { z } from "zod";
import { Refusal } from "../engine/refusal.ts";
import { readAs } from "../engine/schema.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { RunningServer } from "../server/server.ts";
import type { Settings } from "../server/settings.ts";
import { example, setting, wholeNumber } from "./flags.ts";

const SWITCHES = ["lan", "trustProxy", "allowSeed"] as const;

function publicUrl(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError("Give a whole address, such as https://example.org/games/.");
  }
  const { origin, pathname } = new URL(text);
  return new URL(pathname.replace(/\/*$/, "/"), origin);
}

/** Commander takes a switch's variable as on whatever it holds, "false" included. */
function readSwitches(command: Command): void {
  for (const name of SWITCHES) {
    const variable = command.options.find((option) => option.attributeName() === name)?.envVar;
    if (variable === undefined || command.getOptionValueSource(name) !== "env") continue;
    const text = process.env[variable] || "false";
    command.setOptionValue(name, readAs(z.stringbool(), text, `${variable} must be true or false`));
  }
}

async function invitePhones(server: RunningServer): Promise<void> {
  try {
    const address = await server.openLan();
    console.log(`Phones on this network can open ${address}\n${renderUnicodeCompact(address)}`);
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    console.error(fault.message);
  }
}

async function serve(command: Command): Promise<void> {
  readSwitches(command);
  const { lan, ...settings } = command.opts<Settings & { lan: boolean }>();
  const { startServer } = await import("../server/server.ts");
  const server = await startServer(settings);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  // The home network is let in first, so that whoever reads the address finds the server ready.
  if (lan) await server.openLan().catch(() => undefined);
  console.log(`Gamenight is ready at ${server.address}`);
  if (lan) await invitePhones(server);
}

export function addServe(program: Command): void {
  const rate = wholeNumber(1, 1_000_000_000);
  program
    .command("serve")
    .description("serve the games")
    .addOption(
      setting("--port <n>", "port; 0 takes a free one").argParser(wholeNumber(0, 65535)).default(4263),
    )
    .addOption(setting("--host <address>", "address to listen on").default("127.0.0.1"))
    .addOption(setting("--lan", "let phones on the home network in, and print a QR code").default(false))
    .addOption(
      setting("--lan-address <address>", "this machine's address there, if the one printed is wrong"),
    )
    .addOption(
      setting("--data <folder>", "where games are kept").default(envPaths("gamenight", { suffix: "" }).data),
    )
    .addOption(
      setting("--public-url <url>", "the address that players use, behind a proxy").argParser(publicUrl),
    )
    .addOption(setting("--trust-proxy", "believe the proxy's X-Forwarded headers").default(false))
    .addOption(setting("--allow-seed", "let a new table name its seed; for tests only").default(false))
    .addOption(
      setting("--tables-per-minute <n>", "new tables from one address")
        .argParser(rate)
        .default(LIMITS.tablesPerMinute),
    )
    .addOption(
      setting("--messages-per-second <n>", "messages on one connection")
        .argParser(rate)
        .default(LIMITS.messagesPerSecond),
    )
    .addHelpText("after", example("serve --lan --port 8080"))
    .action((_flags, command: Command) => serve(command));
}
