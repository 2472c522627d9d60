// How often a bot wins is a measurement, which `npm run bench -- fairness` takes.
import { distance, resolveOptions } from "earshot";
import { parseLevel } from "earshot/levels";
import { playRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { games } from "../../games/registry.js";

/** A run of station is long, so its search starts at a seed that won before. Any of the 30 will do. */
const FIRST_SEEDS = { outpost: 4 };

const LEVELS = games.flatMap((game) => {
  const names = Object.keys(game.levels ?? {});
  if (names.length === 0) return [[game.name, game]];
  return names.map((name) => [`${game.name}'s ${name}`, game, name]);
});

// One won run is the proof, so the search stops at the first.
test.for(LEVELS)("%s can be won with the default settings", ([, game, name]) => {
  const level = name && game.levels[name]();
  const seeds = Array.from({ length: 30 }, (_, i) => i + (FIRST_SEEDS[name] ?? 1));
  expect(seeds.some((seed) => playRun(game, { seed, level }).outcome === "won")).toBe(true);
});

test.for(games)("the view of $name does not tell a bot that its enemies are harmless", (game) => {
  const [deadly, harmless] = [false, true].map((harmless) =>
    game.view(game.create({ seed: 1, settings: resolveOptions(game.options, { harmless }) })),
  );
  expect(harmless).toEqual(deadly);
});

/** The enemy has the player in plain view, and the loot is at the player's elbow. */
const hall = (enemy) => `
  ########################
  #......................#
  #E...............$P.G..#
  #......................#
  ########################
  G: guard facing=left ${enemy}`;

test.for([
  { name: "hunt", map: hall(""), enemies: "guards" },
  { name: "dread", map: hall("kind=charger"), enemies: "residents" },
  { name: "gala", map: hall(""), enemies: "guards", settings: { guests: 0 }, provocation: { use: true } },
])("in $name, the skilled bot runs from a harmless enemy who has caught it", (scene) => {
  const { name, map, enemies, settings, provocation } = scene;
  const game = games.find((game) => game.name === name);
  const world = game.create({
    seed: 1,
    level: parseLevel(map),
    settings: resolveOptions(game.options, { ...settings, harmless: true }),
  });
  const gapIn = (view) => distance(view[enemies][0].position, view.player.position);
  const wait = { ...game.bots.idle(1)(game.view(world)), ...provocation };
  for (let tick = 0; tick < 600 && gapIn(game.view(world)) > 0.5; tick++) game.step(world, wait);
  const caught = game.view(world);
  expect(gapIn(caught)).toBeLessThanOrEqual(0.5);

  const press = game.bots.skilled(1);
  const gaits = [];
  for (let tick = 0; tick < 60; tick++) {
    const input = press(game.view(world));
    gaits.push(input.gait);
    game.step(world, input);
  }
  expect(gaits).toContain("run");
  expect(distance(game.view(world).player.position, caught.player.position)).toBeGreaterThan(2);
});
