import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError, type Option } from "commander";
import { renderUnicodeCompact } from "uqr";
import { z } from "zod";
import { Refusal } from "../engine/refusal.ts";
import { parseOrRefuse } from "../engine/schema.ts";
import { LIMITS } from "../protocol/limits.ts";
import { KNOWN_PUSH_SERVICES, type PushService, readAllowList } from "../server/push/allow-list.ts";
import type { RunningServer } from "../server/server.ts";
import type { ServerSettings } from "../server/settings.ts";
import { dataFolder, example, flagOrVariable, wholeNumber } from "./flags.ts";
import { HEAP_FLAGS } from "./heap-flags.ts";

const SWITCHES = ["lan", "trustProxy", "allowSeed", "open"] as const;
const SPARE_PORTS = 10;

function publicUrl(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError("Give a whole address, such as https://example.org/games/.");
  }
  const { origin, pathname } = new URL(text);
  return new URL(pathname.replace(/\/*$/, "/"), origin);
}

function pushServices(text: string): PushService[] {
  const services = readAllowList(text);
  if (services) return services;
  throw new InvalidArgumentError(
    "Give hosts with commas between and no paths, such as push.example.org,*.example.net, or give none.",
  );
}

/** Commander would print a bad value, and these hold passwords. */
function requireScheme(flag: string, url: string | undefined, schemes: string[]): void {
  if (url === undefined || schemes.some((scheme) => url.startsWith(`${scheme}://`) && URL.canParse(url)))
    return;
  throw new Refusal(`${flag} must be a whole address, such as ${schemes[0]}://user:password@host.`);
}

function limit(flags: string, description: string, usual: number): Option {
  return flagOrVariable(flags, description).argParser(wholeNumber(1, 1_000_000_000)).default(usual);
}

/** Commander takes a switch's variable as on whatever it holds, "false" included. */
function readSwitches(command: Command): void {
  for (const name of SWITCHES) {
    const variable = command.options.find((option) => option.attributeName() === name)?.envVar;
    if (variable === undefined || command.getOptionValueSource(name) !== "env") continue;
    const text = process.env[variable] || "false";
    command.setOptionValue(name, parseOrRefuse(z.stringbool(), text, `${variable} must be true or false`));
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

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import("open");
  // A browser cannot open the address that stands for all of a machine's addresses.
  const page = address.replace(/\/\/(0\.0\.0\.0|\[::\]):/, "//localhost:");
  await open(page).catch(() => console.error(`No browser could be started. Open ${page} yourself.`));
}

function explainWindow({ data, databaseUrl }: ServerSettings): void {
  console.log("\nThis window runs Gamenight. Leave it open, and play in your browser.");
  console.log("To stop Gamenight, close this window or press Ctrl+C. Every move is already saved.");
  if (databaseUrl === undefined) console.log(`Your games are kept in ${resolve(data)}`);
}

async function serve(command: Command): Promise<void> {
  readSwitches(command);
  const { lan, open, ...settings } = command.opts<ServerSettings & { lan: boolean; open?: boolean }>();
  requireScheme("--database-url", settings.databaseUrl, ["postgres", "postgresql"]);
  requireScheme("--redis-url", settings.redisUrl, ["redis", "rediss"]);
  for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
  const { startServer } = await import("../server/server.ts");
  const { FolderInUse } = await import("../server/folder-lock.ts");
  // Whoever has the page opened for them need not know its port.
  if (open && command.getOptionValueSource("port") === "default") settings.sparePorts = SPARE_PORTS;
  let server: RunningServer;
  try {
    server = await startServer(settings);
  } catch (fault) {
    if (!(open && fault instanceof FolderInUse && fault.address)) throw fault;
    console.log(`Gamenight is already running at ${fault.address}`);
    return openBrowser(fault.address);
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  // The home network is let in first, so that whoever reads the address finds the server ready.
  if (lan) await server.openLan().catch(() => undefined);
  console.log(`Gamenight is ready at ${server.address}`);
  if (lan) await invitePhones(server);
  // The download's launcher gives `--open`, which its user may undo with `--no-open`.
  if (process.stdout.isTTY || open !== undefined) explainWindow(settings);
  if (open) await openBrowser(server.address);
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the games")
    .addOption(
      flagOrVariable("--port <n>", "port; 0 takes a free one").argParser(wholeNumber(0, 65535)).default(4263),
    )
    .addOption(flagOrVariable("--host <address>", "address to listen on").default("127.0.0.1"))
    .addOption(
      flagOrVariable("--lan", "let phones on the home network in, and print a QR code").default(false),
    )
    .addOption(
      flagOrVariable("--lan-address <address>", "this machine's address there, if the one printed is wrong"),
    )
    .addOption(flagOrVariable("--open", "open the page in your browser, even if a server is already running"))
    .option("--no-open", "do not open it")
    .addOption(dataFolder())
    .addOption(
      flagOrVariable("--database-url <url>", "keep games in PostgreSQL, which many servers can share"),
    )
    .addOption(flagOrVariable("--redis-url <url>", "the Redis through which those servers talk"))
    .addOption(
      flagOrVariable(
        "--keep-days <n>",
        "delete a table this long after its last move (default: never)",
      ).argParser(wholeNumber(1, 36_500)),
    )
    .addOption(
      flagOrVariable("--log-level <level>", "info adds every request")
        .choices(["error", "warn", "info"])
        .default("warn"),
    )
    .addOption(
      flagOrVariable("--public-url <url>", "the address that players use, behind a proxy").argParser(
        publicUrl,
      ),
    )
    .addOption(flagOrVariable("--trust-proxy", "believe the proxy's X-Forwarded headers").default(false))
    .addOption(
      flagOrVariable("--push-services <hosts>", "the only hosts to which turn notices are posted, or none")
        .argParser(pushServices)
        .default(pushServices(KNOWN_PUSH_SERVICES), KNOWN_PUSH_SERVICES),
    )
    .addOption(flagOrVariable("--allow-seed", "let a new table name its seed; for tests only").default(false))
    .addOption(limit("--tables-per-minute <n>", "new tables from one address", LIMITS.tablesPerMinute))
    .addOption(limit("--messages-per-second <n>", "messages on one connection", LIMITS.messagesPerSecond))
    .addOption(limit("--max-connections <n>", "connections to this server", LIMITS.connections))
    .addOption(
      limit("--connections-per-address <n>", "connections from one address", LIMITS.connectionsPerAddress),
    )
    .addOption(limit("--shots-per-second <n>", "catapult shots on this server", LIMITS.shotsPerSecond))
    .addHelpText("after", example("serve --lan --port 8080"))
    .action((_flags, command: Command) => serve(command));
}
