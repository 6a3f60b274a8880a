import { Room, Server } from "@colyseus/core";
import { schema, StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { announce } from "./announce.js";
import { houses, knowsGarrison, march, troops } from "./toy-game.js";

const placed = () => ({ side: "uint8", x: "uint8", y: "uint8" });
const Troops = schema({ ...placed(), models: "uint8" });
const House = schema({ ...placed(), garrison: { type: "uint8", view: true } });
const Table = schema({ moves: "uint32", troops: [Troops], houses: [House] });

class ToyRoom extends Room {
  onCreate() {
    // A patch goes out after each move, rather than on a timer.
    this.patchRate = null;
    this.state = new Table().assign({ moves: 0 });
    this.state.troops.push(...troops().map((unit) => new Troops().assign(unit)));
    this.state.houses.push(...houses().map((house) => new House().assign(house)));
    this.onMessage("march", ({ userData: seat }, order) => {
      if (this.state.moves % 2 === seat && march(this.state.troops, seat, order)) {
        this.state.moves += 1;
        this.broadcastPatch();
      }
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    client.view = new StateView();
    this.state.houses
      .filter((house) => knowsGarrison(seat, house))
      .forEach((house) => client.view.add(house));
  }
}

// Its pings, every three seconds by default, would be charged to the moves.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("toy", ToyRoom);
await server.listen(0, "127.0.0.1");
announce(transport.server.address());
