// A world as plain data, and back. A game whose world is plain data already needs no save or restore of its own.
import { InputError, quote, within } from "../core/input-error.js";
import { fromJson, type Json, toJson } from "../core/plain-data.js";
import type { Rules, Setup } from "./game.js";

export function takeSnapshot<World>(game: Rules<World>, world: World): Json {
  if (game.save) return toJson(game.save(world));
  return within(`The game ${quote(game.name)} needs save and restore`, () => toJson(world, "its world"));
}

export function restoreSnapshot<World>(game: Rules<World>, snapshot: Json, setup: Setup): World {
  if (game.restore) return game.restore(fromJson(snapshot), setup);
  if (!game.save) return fromJson(snapshot) as World;
  throw new InputError(
    `The game ${quote(game.name)} has save but no restore, so it cannot be rewound. Give it both.`,
  );
}
