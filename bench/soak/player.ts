import { type Point, type Random, randomBetween, randomFloat } from "earshot";
import { type Game, GAME_TICKS_PER_SECOND } from "earshot/playtest";
import { FUMBLES } from "./inputs.js";

/** In seconds: how long the bot or chance has the controls, and how long chance holds one way. */
const STRETCH = { min: 2, max: 30 };
const MOMENT = { min: 0.05, max: 3 };

/** Plays by turns as the skilled bot, which takes over wherever it finds itself, and at random. */
export function createPlayer(
  game: Game,
  random: Random,
  botShare: number,
  extent: Point,
): (world: unknown) => unknown {
  const ticksOf = ({ min, max }: typeof STRETCH): number =>
    Math.ceil(randomBetween(random, min, max) * GAME_TICKS_PER_SECOND);
  let bot: ((view: unknown) => unknown) | null = null;
  let fumble: () => unknown;
  let [stretchLeft, momentLeft] = [0, 0];
  return (world) => {
    if (--stretchLeft <= 0) {
      stretchLeft = ticksOf(STRETCH);
      bot = randomFloat(random) < botShare ? game.bots.skilled(stretchLeft) : null;
    }
    if (bot) return bot(game.view(world));
    if (--momentLeft <= 0) [fumble, momentLeft] = [FUMBLES[game.name](random, extent), ticksOf(MOMENT)];
    return fumble();
  };
}
