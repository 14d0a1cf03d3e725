// boardgame.io's server as it comes, with its in-memory store, on a loopback port.
import { Server } from "boardgame.io/dist/cjs/server.js";
import { avatarGame } from "./avatar.js";

const server = Server({ games: [avatarGame], origins: false });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`http://127.0.0.1:${appServer.address().port}/`);
