import { readFileSync } from "node:fs";
import { expect, gameOver, PHONE, test, yourMoves } from "./gamenight.testkit.ts";
import { annAndBen, button, fromMenu, openLobby, press, resign, sitDown } from "./lobby.testkit.ts";

test("people swap seats, agree on a rematch and make room for a latecomer, and keep their wins", async ({
  server,
  device,
}) => {
  const [host, ben, cy] = await Promise.all([PHONE, PHONE, PHONE].map((kind) => device(kind)));
  const invite = await openLobby(host, server.url, "Avatar");
  await host.getByLabel("Name in seat 1").fill("Ann");
  await host.keyboard.press("Enter");
  await ben.goto(invite);
  await expect(ben.getByRole("region", { name: "Seats" })).toContainText("Ann");
  await ben.getByLabel("Your name").fill("ann ");
  await press(ben, "Sit down");
  await expect(ben.getByRole("alert")).toContainText("already called Ann");
  await sitDown(ben, "Ben");
  await press(ben, "I am ready");
  await expect(host.getByRole("region", { name: "Seats" })).toContainText("Benready");

  await host.goto("about:blank");
  await host.goto(invite);
  await press(host, "Start with 2 players");
  await cy.goto(invite);
  await expect(cy.getByText("This game began before you came")).toBeVisible();
  await press(cy, "Join the next game");
  await cy.getByLabel("Your name").fill("Cy");
  await press(cy, "Wait for a seat");
  await expect(host.getByRole("log")).toContainText("Cy would like a seat in the next game.");

  await resign(host);
  await expect(ben.getByRole("region", { name: "The story of the game" })).toContainText("BenGood sport");
  const [picture] = await Promise.all([ben.waitForEvent("download"), press(ben, "Save as a picture")]);
  expect(readFileSync(await picture.path()).toString("latin1", 1, 4)).toBe("PNG");
  await press(ben, "Rematch");
  await expect(host.getByText("Ben is ready for a rematch. Waiting for Ann.")).toBeVisible();
  await expect(gameOver(ben)).toBeVisible();
  await press(host, "Rematch");
  await expect(cy.getByLabel("Name in seat 3")).toHaveValue("Cy");
  await press(ben, "Another seat for Ben");
  await press(ben, "Seat 1: swap with Ann");
  await expect(host.getByLabel("Name in seat 2")).toHaveValue("Ann");
  await expect(cy.getByRole("region", { name: "Scoreboard" })).toContainText("Ben 1 win");
});

test("a move that is taken back leaves the log and the recap", async ({ server, device }) => {
  const { seats, links } = await annAndBen(server);
  const [ann, tv] = [await device(PHONE), await device()];
  await Promise.all([ann.goto(seats[0].link), tv.goto(links.screen)]);
  const lines = tv.getByRole("log").locator("p");
  await press(ann.getByRole("region", { name: "Your moves" }), /^Roll/);
  const stay = yourMoves(ann).filter({ hasText: /^Stay/ });
  await expect(stay).toBeVisible();
  const before = await ann.getByRole("log").locator("p").allTextContents();
  await expect(lines).toHaveText(before);
  await press(ann.getByRole("region", { name: "Your moves" }), /^Stay/);
  await expect(lines).not.toHaveCount(before.length);
  await press(ann, "Undo");
  await expect(lines).toHaveText([...before, "Ann took back a move."]);
  await fromMenu(ann, "Stop for tonight");
  await expect(button(ann, "Ready to go on")).toBeVisible();
  await expect(ann.getByRole("listitem").filter({ hasText: before.at(-1) })).toHaveCount(1);
  await expect(ann.getByRole("listitem").filter({ hasText: /stays/ })).toHaveCount(0);
});

test("a portrait is picked in play, and a reaction reaches a TV that can mute it", async ({
  server,
  device,
}) => {
  const { seats, links } = await annAndBen(server);
  const [phone, tv] = [await device(PHONE), await device()];
  await phone.goto(seats[0].link);
  await tv.goto(links.screen);
  await fromMenu(phone, "Portrait of Ann");
  await press(phone, "Bear");
  await press(phone, "Portrait of Ann");
  await expect(button(phone, "Bear")).toHaveAttribute("aria-pressed", "true");
  await phone.keyboard.press("Escape");
  await press(phone, "Bravo");
  const bubble = tv.getByRole("main").getByAltText("Bravo");
  await expect(bubble).toBeVisible();
  await press(tv, "Table menu");
  await tv.getByLabel("Reactions and bots' lines").selectOption({ label: "Muted" });
  await expect(bubble).toBeHidden();
});
