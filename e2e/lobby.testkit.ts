import { click, expect } from "./gamenight.testkit.ts";

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const press = (page, name) => click(button(page, name).first());
export const gameCard = (page, title) => page.getByRole("article", { name: title });

/** Presses a button in the table's menu. */
export async function fromMenu(page, name) {
  await press(page, "Table menu");
  await press(page, name);
}

export async function openLobby(page, url, title) {
  await page.goto(url);
  await press(gameCard(page, title), "Play with friends");
  return page.getByLabel("Invite link").inputValue();
}

export async function sitDown(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Sit down");
  await expect(page.getByLabel(/^Name in seat/)).toHaveValue(name);
}

export async function resign(page) {
  await fromMenu(page, "Resign");
  await press(page, "Yes");
}

/** A game's quickest honest way to its end: the options for it, and the moves to lean towards. */
export const QUICK_GAMES = [
  { id: "avatar", title: "Avatar", options: {}, choices: {}, prefer: [/^Battle/, /RDA\)/] },
  {
    id: "naboo",
    title: "Battle for Naboo",
    options: { turnLimit: 15 },
    choices: { Length: "Quick battle: 15 turns a side" },
    prefer: [/^Decline/, /^Pass/, /^(?!Offer)/],
  },
  {
    id: "death-star",
    title: "Assault on the Death Star",
    options: { pace: "relaxed" },
    choices: { Pace: "Relaxed, no clock" },
    prefer: [/^Plant/, /^Roll/],
  },
];

/** Makes a page one without WebGL, which a headless browser draws slowly. */
export function withoutWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
}

/** A game of Avatar for two, with Ann in the seat that starts. */
export async function annAndBen(server) {
  const create = (names) => server.createTable({ game: "avatar", seats: names.map((name) => ({ name })) });
  const trial = await create(["Ann", "Ben"]);
  const [first] = (await server.request(`api/tables/${trial.id}`)).waitingOn;
  const table = first === 0 ? trial : await create(["Ben", "Ann"]);
  return { ...table, seats: first === 0 ? table.seats : table.seats.toReversed() };
}

/** A click that presses nothing, beside the top bar's first link. Browsers want one before they play sound. */
export function clickOnNothing(page) {
  return page.getByRole("banner").click({ position: { x: 52, y: 2 } });
}
