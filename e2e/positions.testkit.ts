// Plays a table forward over sockets, which is far quicker than through a page.
import { EventEmitter, once } from "node:events";
import { io } from "socket.io-client";

/** Of the `prefer` patterns, the first that matches any label narrows the choice. The rest is seeded chance. */
function chooser(prefer) {
  let seed = 1;
  return (actions) => {
    const matching = prefer.map((pattern) => actions.filter(({ label }) => pattern.test(label)));
    const choices = matching.find((found) => found.length > 0) ?? actions;
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length].action;
  };
}

/** A connection for each token, with its latest frame. `news` says when any of them has a new one. */
function connect(server, table, tokens, news) {
  return tokens.map((token) => {
    const socket = io(server.url, { transports: ["websocket"], forceNew: true, auth: { table, token } });
    const player = { socket, frame: null };
    socket.on("connect_error", (error) => news.emit("error", error));
    socket.on("frame", (frame) => {
      player.frame = frame;
      news.emit("frame");
    });
    return player;
  });
}

/** The player to move, once all have heard of step `seq` and no bot is thinking, so that a seed repeats. */
function nextToMove(players, seq) {
  if (!players.every(({ frame }) => frame?.seq >= seq && frame.seq === players[0].frame.seq)) return null;
  const { status, waitingOn } = players[0].frame;
  if (status === "over") return players[0];
  const awaited = players.filter(({ frame }) => waitingOn.includes(frame.seat));
  return awaited.length === waitingOn.length ? awaited[0] : null;
}

/** Plays the seats of `tokens` to the end, or for `most` moves. Answers how many moves it made. */
export async function playForward(server, id, tokens, { prefer, most = Infinity }) {
  const news = new EventEmitter();
  const players = connect(server, id, tokens, news);
  const choose = chooser(prefer);
  try {
    for (let moves = 0, seq = 0; ; moves++) {
      while (!nextToMove(players, seq)) await once(news, "frame");
      const { socket, frame } = nextToMove(players, seq);
      if (frame.status === "over" || moves >= most) return moves;
      const move = { id: `forward-${frame.seq}`, seq: frame.seq, action: choose(frame.actions) };
      const answer = await socket.emitWithAck("act", move);
      if (!answer.ok) throw new Error(answer.message);
      ({ seq } = answer);
    }
  } finally {
    for (const { socket } of players) socket.close();
  }
}

/**
 * A table with about `movesLeft` moves to go, by all its players together. A twin with the same seed finds where
 * that is. Bots take over their seats only then, since one that plays out of turn would make the two games differ.
 */
export async function createTableNearItsEnd(server, request, { prefer, movesLeft = 12 }) {
  const withoutBots = {
    ...request,
    seats: request.seats.map(({ name }, seat) => ({ name: name ?? `Bot ${seat}` })),
  };
  const [twin, table] = [await server.createTable(withoutBots), await server.createTable(withoutBots)];
  const play = ({ id, seats }, most) => {
    const tokens = seats.map(({ token }) => token);
    return playForward(server, id, tokens, { prefer, most });
  };
  await play(table, (await play(twin)) - movesLeft);
  const hostToken = new URL(table.links.host).hash.slice(1);
  for (const [seat, { bot }] of request.seats.entries())
    if (bot) await server.request(`api/tables/${table.id}/commands`, { type: "stand-in", seat }, hostToken);
  const { status } = await server.request(`api/tables/${table.id}`);
  if (status !== "playing") throw new Error("The table ended before its people had a move");
  return table;
}
