// Each file in fixtures/ is a game's version 1 save, as a recording's keyframe holds it, with what its NPCs then showed.
import { readFileSync } from "node:fs";
import { distance, resolveOptions } from "earshot";
import { expect, test } from "vitest";
import { games } from "../../games/registry.js";

test.each(["gala", "hunt", "dread", "isle"])("a version 1 save of %s opens whole, and plays on", (name) => {
  const game = games.find((each) => each.name === name);
  const { seed, level, settings, time, metrics, agents, save } = JSON.parse(
    readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"),
  );
  const setup = { seed, level: game.levels?.[level](), settings: resolveOptions(game.options, settings) };
  const world = game.restore(save, setup);
  const opened = world.npcs.agents.filter(({ kind }) => kind !== "camera");
  expect(opened).toHaveLength(agents.length);
  agents.forEach(({ position, ...shown }, i) => {
    expect(opened[i]).toMatchObject(shown);
    // What was shown was drawn between two ticks, so it may be a step behind.
    expect(distance(opened[i].position, position)).toBeLessThan(0.3);
  });
  expect([world.npcs.time, game.metrics(world)]).toEqual([expect.closeTo(time), metrics]);

  const bot = game.bots.idle(seed);
  const before = game.pulse(world);
  for (let tick = 0; tick < 60; tick++) game.step(world, bot(game.view(world)));
  expect(game.pulse(world)).not.toEqual(before);
  expect(world.npcs.agents.some(({ isHunting }) => isHunting)).toBe(name !== "isle");
});
