import { expect, test } from "vitest";
import { connectionsFor, mostPowerful, startingTokens } from "./tokens.ts";

const [ANN, BEN, HOST, TV, INVITE] = ["s-ann", "s-ben", "h-host", "t-tv", "i-invite"];

test.each([
  ["a spectator opens one connection, with no token", [], [undefined]],
  ["one seat opens only its own connection, even for the host", [HOST, ANN], [ANN]],
  ["several seats draw the board from a connection with no secrets", [ANN, BEN], [undefined, ANN, BEN]],
  ["the host's token serves for the connection with no secrets", [ANN, HOST, BEN], [HOST, ANN, BEN]],
  ["a host who is the shared screen connects as the screen, and as the host", [HOST, TV], [TV, HOST]],
  ["someone invited connects with the invitation", [INVITE], [INVITE]],
])("%s", (_, tokens, opened) => {
  expect(connectionsFor(tokens).map(({ token }) => token)).toEqual(opened);
});

test("a shared device is not counted as a spectator, and a tab with no seat is", () => {
  expect(connectionsFor([ANN, BEN]).map(({ seated }) => seated)).toEqual([true, false, false]);
  expect(connectionsFor([])).toEqual([{ token: undefined, seated: false }]);
});

test.each([
  ["a spectator's link takes no token", "watch", [ANN], [ANN, HOST], []],
  ["a seat's link takes that seat and the stored host's token", BEN, [ANN], [ANN, HOST, TV], [BEN, HOST]],
  ["the shared screen's link takes no stored seat", TV, [ANN], [ANN, HOST], [TV]],
  [
    "a host who comes back by the invitation is host, and seated",
    INVITE,
    undefined,
    [HOST, ANN],
    [INVITE, HOST, ANN],
  ],
  ["a host who comes back by the host's link has their seat", HOST, undefined, [HOST, ANN, TV], [HOST, ANN]],
  ["a guest who follows an earlier game to this one has their seat", "", [INVITE], [BEN], [INVITE, BEN]],
  ["a host who is the shared screen stays so after a reload", "", [HOST, TV], [HOST, ANN, TV], [HOST, TV]],
  ["a reload keeps what the tab held, and not another tab's seat", "", [BEN], [ANN, BEN], [BEN]],
  ["a spectator who reloads is still a spectator", "", [], [ANN], []],
  ["a new tab takes the stored seats, and is not the screen", "", undefined, [ANN, TV, HOST], [ANN, HOST]],
  ["a new tab with no stored seat is the shared screen again", "", undefined, [TV, HOST], [TV, HOST]],
])("%s", (_, inLink, inHistory, inStorage, taken) => {
  expect(startingTokens({ inLink, inHistory, inStorage })).toEqual(taken);
});

test.each([
  [[TV, INVITE, ANN, HOST], HOST],
  [[TV, INVITE, ANN, BEN], ANN],
  [[TV, INVITE], INVITE],
  [[TV], TV],
  [[], undefined],
])("of %j, commands are sent with %s", (tokens, best) => {
  expect(mostPowerful(tokens)).toBe(best);
});
