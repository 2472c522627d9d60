import { createRandom, type Random, randomFloat, randomIndex, setDoor } from "earshot";
import { type Game, GAME_TICKS_PER_SECOND } from "earshot/playtest";
import { bodiesOf, gridOf } from "./bodies.js";
import { checkGrowth } from "./growth.js";
import { anyOf } from "./inputs.js";
import { type Inventory, takeInventory } from "./inventory.js";
import { createPlayer } from "./player.js";
import { drawSetup } from "./setup.js";
import { checkTwin, restoreTwin } from "./twin.js";
import { watchBodies } from "./watch-bodies.js";

export interface Round {
  readonly seed: number;
  /** Harmless, mostly without the bot, and in one world throughout, so that its caches grow old too. */
  readonly isLong: boolean;
  readonly mostTicks: number;
  // What has come of it so far.
  ticks: number;
  restores: number;
  slams: number;
  longestHoldUp: number;
}

const BOT_SHARE = { usual: 0.6, long: 0.03 };
/** In ticks: the longest wait for a save and for a door, and how long a twin is played. */
const TICKS = { save: 1200, door: 600, twin: 180 };
/** The ticks between two looks at the bodies, which is one tick of the quickest NPC, and at the whole world. */
const EVERY = { bodies: 3, inventory: 120 };
const LOCKED_SHARE = 0.15;

/** Plays until the game ends or time is up, and throws at the first fault. */
export function playRound(game: Game, round: Round): void {
  const { seed, isLong, mostTicks } = round;
  const random = createRandom(seed, "soak");
  const setup = drawSetup(game, seed, isLong, random);
  let worlds = [game.create({ ...setup, settings: { ...setup.settings } })];
  const { width = 0, height = 0, doors = [] } = gridOf(game, worlds[0]) ?? {};
  const press = createPlayer(game, random, BOT_SHARE[isLong ? "long" : "usual"], { x: width, y: height });
  const checkBodies = watchBodies();
  const inventories: Inventory[] = [];
  const within = (ticks: number): number => round.ticks + 1 + randomIndex(random, ticks);
  let [saveAt, slamAt, slammedAt] = [within(TICKS.save), within(TICKS.door), -Infinity];

  while (round.ticks < mostTicks && game.outcome(worlds[0]) === null) {
    const tick = ++round.ticks;
    if (doors.length > 0 && tick === slamAt) {
      slamDoor(game, worlds, random);
      [slammedAt, slamAt] = [tick, within(TICKS.door)];
      round.slams++;
    }
    const input = press(worlds[0]);
    for (const world of worlds) game.step(world, input);

    const [world, twin] = worlds;
    if (tick % EVERY.inventory === 0) inventories.push(takeInventory(world));
    if (tick % EVERY.bodies === 0) {
      const [dt, sinceSlam] = [EVERY.bodies, tick - slammedAt].map((ticks) => ticks / GAME_TICKS_PER_SECOND);
      round.longestHoldUp = Math.max(round.longestHoldUp, checkBodies(bodiesOf(game, world), dt, sinceSlam));
    }
    if (tick === saveAt) {
      worlds = [world, restoreTwin(game, world, setup)];
      round.restores++;
    } else if (tick === saveAt + TICKS.twin) {
      checkTwin(game, world, twin, `${TICKS.twin} ticks later`);
      worlds = [isLong ? world : twin];
      saveAt = within(TICKS.save);
    }
  }
  takeInventory(worlds[0]);
  if (worlds.length > 1) checkTwin(game, worlds[0], worlds[1], "by the end of the round");
  if (isLong) checkGrowth(inventories);
}

/** Opens, shuts or locks any door, whoever is standing in it. */
function slamDoor(game: Game, worlds: readonly unknown[], random: Random): void {
  const { id, open } = anyOf(random, gridOf(game, worlds[0])!.doors);
  const change = { open: !open, locked: open && randomFloat(random) < LOCKED_SHARE };
  for (const world of worlds) setDoor(gridOf(game, world)!, id, change);
}
