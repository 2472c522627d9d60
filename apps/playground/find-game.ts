// The game that the address names: one of ours, or the module that `earshot play ./my-game.js` serves.
import { displays } from "../../games/registry.js";
import { loadOwnGame } from "./own-game/load.js";
import { chooseGame, type Playable } from "./request.js";
import { type FetchServed, SERVED } from "./served.js";

export async function findGame(name: string | null, fetchServed: FetchServed): Promise<Playable> {
  if (name === SERVED) return loadOwnGame(fetchServed);
  const game = chooseGame(name);
  return { game, display: async (level) => (await displays[game.name](level)).display };
}
