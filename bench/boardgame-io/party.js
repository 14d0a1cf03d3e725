import { quickChance } from "../../src/engine/chance.ts";
import { MinimalClient } from "../server/minimal-client.ts";
import { actionsIn } from "./avatar.js";

/** Two people at a boardgame.io table, who play as Gamenight's `TablePlayers` does. */
export class BoardgameIoPlayers {
  players = [];
  wake = () => undefined;

  constructor(server, seed) {
    this.server = server;
    this.chance = quickChance(seed);
  }

  async startGame() {
    this.leave();
    this.id = (await this.server.post("games/avatar/create", { numPlayers: 2 })).matchID;
    this.players = ["0", "1"].map((playerID) => this.connect(playerID));
    await this.allAt(0);
    return this;
  }

  /** No seat is claimed, which spares the server its check of credentials. */
  connect(playerID) {
    const player = { playerID, state: null, client: new MinimalClient(this.server.address, {}, "avatar") };
    player.client.onMessage = (kind, _match, update) => {
      if (kind === "connect") player.client.emit("sync", this.id, playerID, undefined, 2);
      if (kind === "sync") player.state = update.state;
      if (kind === "update") player.state = update;
      this.wake();
    };
    return player;
  }

  get isOver() {
    return this.players[0].state.ctx.gameover !== undefined;
  }

  /** It has no acknowledgement, so a move counts when both seats have its update. */
  async move() {
    const { playerID, state, client } = this.players[this.players[0].state.ctx.currentPlayer];
    const payload = { type: "act", args: [this.chance.pick(actionsIn(state.G))], playerID };
    client.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, this.id, playerID);
    await this.allAt(state._stateID + 1);
  }

  leave() {
    for (const { client } of this.players.splice(0)) client.close();
  }

  async allAt(stateID) {
    while (this.players.some(({ state }) => state === null || state._stateID < stateID)) {
      await new Promise((resolve) => (this.wake = resolve));
    }
  }
}
