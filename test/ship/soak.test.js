import { setCell, tuneStalker } from "earshot";
import { describe, expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { playRound } from "../../bench/soak/round.ts";
import { soak } from "../../bench/soak/soak.ts";
import { games } from "../../games/registry.js";

test.each(games)("$name comes through a short soak", (game) => {
  const { rounds, faults } = soak(game, 40, 1);
  expect(faults).toEqual([]);
  expect(rounds.at(-1)).toMatchObject({ isLong: true, ticks: 1200 });
  expect(rounds.at(-1).restores).toBeGreaterThan(0);
});

describe("the soak finds", () => {
  const { hunt, haunt, gala, evac, isle } = Object.fromEntries(games.map((game) => [game.name, game]));
  const smallGala = {
    ...gala,
    create: (setup) => gala.create({ ...setup, settings: { ...setup.settings, guests: 2, guards: 0 } }),
  };
  const spoilt = (game, spoil) => ({
    ...game,
    step: (world, input) => (game.step(world, input), spoil(world)),
  });
  const longRound = (game) => () =>
    playRound(game, {
      seed: 1,
      isLong: true,
      mostTicks: 9000,
      ticks: 0,
      restores: 0,
      slams: 0,
      longestHoldUp: 0,
    });

  test("an exception, says when it was thrown, and goes on", () => {
    const game = spoilt(isle, ({ state }) => state.tick === 30 && state.nothing.here);
    const { faults } = soak(game, 2, 1);
    expect(faults.map(({ check }) => check)).toEqual(Array(4).fill("exception"));
    expect(faults[1].message).toMatch(/^Tick 30 of the usual round on seed 2: TypeError/);
  });

  test("a NaN in a field or in a typed array", () => {
    expect(longRound(spoilt(isle, ({ state }) => (state.metrics.timesHurt = NaN)))).toThrow(
      "world.state.metrics.timesHurt is NaN",
    );
    expect(longRound(spoilt(isle, ({ island }) => (island.grid.shade[0] = NaN)))).toThrow(
      /shade holds a NaN/,
    );
  });

  const wallUp = (grid, point) => setCell(grid, point, { terrain: "wall" });
  test.each([
    ["a guard", hunt, ({ grid, guards }) => wallUp(grid, guards[0].position)],
    ["a guest", smallGala, ({ grid, guests }) => wallUp(grid, guests[0].position)],
    ["the companion", isle, ({ npcs, companion }) => wallUp(npcs.grid, companion.position)],
    ["an actor", evac, ({ horde: { grid, actors } }) => wallUp(grid, { x: actors.x[9], y: actors.y[9] })],
    ["the stalker", haunt, ({ stalker }) => (stalker.spot.x = -0.1)],
  ])("%s in a wall", (_, game, spoil) => {
    expect(longRound(spoilt(game, spoil))).toThrow(/is in a wall/);
  });

  // Its mind works as ever, but its feet are glued to where it started.
  test.each([
    ["a guard", hunt, ({ npcs }) => [[stateOf(npcs).agents[0], "position"]]],
    ["a guest", smallGala, ({ npcs }) => [[stateOf(npcs).agents.at(-1), "position"]]],
    ["the companion", isle, ({ npcs }) => [[stateOf(npcs).agents[0], "position"]]],
    ["an actor", evac, ({ horde: { actors } }) => [actors.x, actors.y].map((places) => [places, 0])],
  ])("%s stuck", (_, game, feetOf) => {
    const start = [];
    const glue = (world) =>
      feetOf(world).forEach(([body, field], i) => (body[field] = start[i] ??= body[field]));
    expect(longRound(spoilt(game, glue))).toThrow(/is stuck/);
  });

  test("the stalker stuck", () => {
    const halt = ({ stalker }) => stalker.options.speed > 0 && tuneStalker(stalker, { speed: 0 });
    expect(longRound(spoilt(haunt, halt))).toThrow(/is stuck/);
  });

  test("a restore that loses something, and a save that leaves something out", () => {
    const forgetful = { ...isle, restore: (_, setup) => isle.create(setup) };
    expect(longRound(forgetful)).toThrow(/differs from the saved one as soon as it is restored/);
    const secretive = spoilt(
      isle,
      (world) => (world.state.metrics.timesHurt = world.age = (world.age ?? 0) + 1),
    );
    expect(longRound(secretive)).toThrow(/differs from the saved one 180 ticks later/);
  });

  test("a list that only grows", () => {
    const hoarding = spoilt(evac, (world) => world.state.tick % 10 === 0 && (world.diary ??= []).push(0));
    expect(longRound(hoarding)).toThrow(/"diary" keeps growing/);
  });

  test("memory that outlives its round", () => {
    const kept = [];
    const leaking = {
      ...evac,
      create: (setup) => (kept.push(new Uint8Array(4_000_000)), evac.create(setup)),
      outcome: ({ state }) => (state.tick === 30 ? "lost" : null),
    };
    expect(soak(leaking, 2, 1).faults).toEqual([
      { check: "memory", message: expect.stringMatching(/heap grew/) },
    ]);
  });
});
