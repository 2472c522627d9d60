import { feed, type Hasher } from "../../core/hash.js";
import type { Rules } from "../game.js";

/** Hashing the whole world on every tick would cost more than playing it, so a few telling numbers stand for it. */
export function takePulse<World>(game: Rules<World>, world: World, hasher: Hasher): number {
  hasher.a = hasher.b = 1;
  feed(hasher, game.outcome(world));
  for (const value of game.pulse?.(world) ?? Object.values(game.metrics(world))) feed(hasher, value);
  return (hasher.a ^ hasher.b) >>> 16;
}
