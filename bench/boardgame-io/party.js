import { quickChance } from "../../src/engine/chance.ts";
import { Wire } from "../server/minimal-client.ts";
import { actionsIn } from "./avatar.js";

/** Two people at a boardgame.io table, who play as Gamenight's `Party` does. */
export class PeerParty {
  players = [];
  wake = () => undefined;

  constructor(server, seed) {
    this.server = server;
    this.chance = quickChance(seed);
  }

  async sit() {
    this.leave();
    this.id = (await this.server.post("games/avatar/create", { numPlayers: 2 })).matchID;
    this.players = ["0", "1"].map((playerID) => this.connect(playerID));
    await this.allAt(0);
    return this;
  }

  /** No seat is claimed, which spares the server its check of credentials. */
  connect(playerID) {
    const player = { playerID, state: null, wire: new Wire(this.server.address, {}, "avatar") };
    player.wire.onMessage = (kind, _match, news) => {
      if (kind === "connect") player.wire.emit("sync", this.id, playerID, undefined, 2);
      if (kind === "sync") player.state = news.state;
      if (kind === "update") player.state = news;
      this.wake();
    };
    return player;
  }

  get isOver() {
    return this.players[0].state.ctx.gameover !== undefined;
  }

  /** It has no acknowledgement, so a move counts when both seats have its update. */
  async move() {
    const { playerID, state, wire } = this.players[this.players[0].state.ctx.currentPlayer];
    const payload = { type: "act", args: [this.chance.pick(actionsIn(state.G))], playerID };
    wire.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, this.id, playerID);
    await this.allAt(state._stateID + 1);
  }

  leave() {
    for (const { wire } of this.players.splice(0)) wire.close();
  }

  async allAt(stateID) {
    while (this.players.some(({ state }) => state === null || state._stateID < stateID)) {
      await new Promise((resolve) => (this.wake = resolve));
    }
  }
}
