import { createRequire } from "node:module";

import { announce } from "./announce.js";
import { houses, knowsGarrison, march, troops, UMPIRE } from "./toy-game.js";

// Its entry points are folders, which `import` cannot load.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const toy = {
  name: "toy",
  disableUndo: true,
  turn: { maxMoves: 1 },
  setup: () => ({ troops: troops(), houses: houses() }),
  moves: {
    march: ({ G, playerID }, order) =>
      march(G.troops, Number(playerID), order) ? undefined : INVALID_MOVE,
  },
  playerView({ G, playerID }) {
    const seat = Number(playerID ?? UMPIRE);
    const seen = (house) => (knowsGarrison(seat, house) ? house : { ...house, garrison: null });
    return { troops: G.troops, houses: G.houses.map(seen) };
  },
};

// It has no setting for the address, but hands `port` to `listen` as it is.
const loopback = { host: "127.0.0.1", port: 0 };
const { appServer } = await Server({ games: [toy], origins: false }).run({ port: loopback });
announce(appServer.address());
