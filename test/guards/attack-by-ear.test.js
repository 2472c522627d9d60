import {
  attackByEar,
  createGrid,
  createSquad,
  distance,
  FRIGHT_EVENTS,
  guardTree,
  selector,
  stepSquad,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";

const GUARD = { x: 10.5, y: 5.5 };
const SOUND = { x: 6.5, y: 5.5 };

/** A blind guard hears a noise three times a second for two seconds, and then a second of silence. */
function listen({ kind = "footsteps", options, targets = [], blocked = () => false, sounds = 6 } = {}) {
  const squad = createSquad(createGrid({ width: 20, height: 11, blocked }), {
    guards: [{ position: GUARD, facing: 0 }],
    sightRange: 0,
    timidity: 0,
    noiseKinds: FRIGHT_EVENTS,
    tree: selector(attackByEar(["footsteps"], options), guardTree()),
  });
  const attacks = [];
  const places = [];
  for (let tick = 0; tick < 90; tick++) {
    const noises = tick % 10 === 0 && tick < 10 * sounds ? [{ kind, position: SOUND }] : [];
    const events = stepSquad(squad, 1 / 30, { noises, targets });
    attacks.push(...events.filter(({ type }) => type.endsWith("-by-ear")));
    places.push(squad.guards[0].position);
  }
  return { attacks, places, isHunting: squad.guards[0].isHunting };
}

test("each fright event frightens within its range, through a wall, and draws a guard", () => {
  const reachOf = (kind) =>
    [2, 4, 6, 8, 10, 12, 14, 16].findLast((cells) => {
      const grid = createGrid({ width: 20, height: 3, blocked: (x) => x === 2 });
      const squad = createSquad(grid, {
        guards: [{ position: { x: 1.5, y: 1.5 } }],
        noiseKinds: FRIGHT_EVENTS,
      });
      stepSquad(squad, 0.1, { noises: [{ kind, position: { x: 1.5 + cells, y: 1.5 } }] });
      return squad.guards[0].fear > 0 && squad.guards[0].state === "investigate";
    });
  expect(["knock", "footsteps", "radio", "clock"].map(reachOf)).toEqual([4, 6, 10, 14]);
});

test("footsteps that fill its awareness bring a warning, and then a charge to where they were", () => {
  const { attacks, places, isHunting } = listen();
  expect(attacks.map(({ type }) => type)).toEqual(["aimed-by-ear", "attacked-by-ear"]);
  expect(attacks[1].time - attacks[0].time).toBeCloseTo(0.6, 1);
  expect(distance(attacks[1].position, SOUND)).toBeLessThan(1.5);
  expect(Math.min(...places.map((place) => distance(place, attacks[1].position)))).toBeLessThan(0.3);
  expect(isHunting).toBe(true);
});

test("a few footsteps, or any number of knocks, are only looked into", () => {
  for (const run of [listen({ sounds: 3 }), listen({ kind: "knock" })])
    expect(run).toMatchObject({ attacks: [], isHunting: false });
});

test("it hunts without attacking if there is a wall in between, or it has no attack", () => {
  const blocked = (x, y) => x === 9 && y > 0;
  for (const run of [
    listen({ blocked, options: { attack: "shoot" } }),
    listen({ options: { attack: "none" } }),
  ])
    expect(run).toMatchObject({ attacks: [], isHunting: true });
});

test("where the unseen target really is changes nothing", () => {
  const honest = listen();
  fc.assert(
    fc.property(fc.nat(19), fc.constantFrom(0.5, 10.5), (x, y) => {
      expect(listen({ targets: [{ id: "player", position: { x: x + 0.5, y } }] })).toEqual(honest);
    }),
    { numRuns: 8 },
  );
});
