import {
  beaconAnchors,
  beaconAt,
  beaconBranch,
  beaconLinkFrom,
  canApproach,
  createHorde,
  createVehicle,
  damageVehicle,
  distance,
  findPath,
  flyVehicle,
  generateTerrain,
  InputError,
  landVehicle,
  layBeaconChain,
  nearestOpen,
  placeBeacon,
  pointBeacon,
  sendVehicle,
  setDoor,
  squareUnder,
  stepHorde,
  TERRAIN_PRESETS,
  vehiclePosition,
} from "earshot";
import { describe, expect, test } from "vitest";
import { gridOf } from "../support/maps.js";
import { hordeOf, STANDS, tick } from "./scenes.js";

const cell = (x, y = 0) => ({ x: x + 0.5, y: y + 0.5 });
const idsOf = (items) => items.map(({ id }) => id);

describe("a vehicle", () => {
  function fly(horde, vehicle, seconds) {
    for (let frame = 0; frame < seconds * 16; frame++) {
      vehicle = flyVehicle(horde, vehicle);
      vehicle = damageVehicle(horde, vehicle, stepHorde(horde, 1 / 16));
    }
    return vehicle;
  }

  test("takes time to land, and takes blows from those beside it until it has lifted off", () => {
    const horde = hordeOf(["..Z.ZZ"], { kinds: { zombie: STANDS } });
    let vehicle = sendVehicle(
      horde,
      createVehicle(cell(0), { landingSeconds: 2, liftingSeconds: 1 }),
      cell(3),
    );
    vehicle = fly(horde, vehicle, 2);
    expect([vehicle.phase, vehicle.hull, horde.vehicle]).toEqual(["landing", 100, null]);
    expect([0, 2].map((time) => vehiclePosition(vehicle, time))).toEqual([cell(0), cell(3)]);
    vehicle = fly(horde, vehicle, 1);
    expect([vehicle.phase, vehicle.attackers, vehicle.hull, horde.vehicle]).toEqual([
      "landed",
      2,
      84,
      cell(3),
    ]);
    vehicle = fly(horde, sendVehicle(horde, vehicle, null), 3);
    expect([vehicle.phase, vehicle.attackers, vehicle.hull, horde.vehicle]).toEqual([
      "hovering",
      0,
      68,
      null,
    ]);
  });

  test("is struck once for each tick of a long frame, down to no hull, and not through a thin wall", () => {
    const grid = gridOf(["..."], { edges: [{ from: cell(1), to: cell(2), kind: "fence" }] });
    const horde = createHorde(grid, { actors: { zombie: [cell(0), cell(2)] } });
    landVehicle(horde, cell(1));
    const vehicle = createVehicle(cell(1), { hull: 5 });
    expect([3, 9].map((ticks) => damageVehicle(horde, vehicle, ticks).hull)).toEqual([2, 0]);
  });

  test("is not sent to rock, and hovers over a site that is blocked while it flies", () => {
    const horde = hordeOf([".#/."]);
    expect(() => sendVehicle(horde, createVehicle(cell(0)), cell(1))).toThrow(/cannot land/);
    const vehicle = sendVehicle(horde, createVehicle(cell(0)), cell(2));
    setDoor(horde.grid, horde.grid.doors[0].id, { open: false });
    expect(fly(horde, vehicle, 4)).toMatchObject({ phase: "hovering", position: cell(2) });
  });
});

describe("chains of beacons", () => {
  test("lead to the vehicle whatever order they were pointed in, until it moves", () => {
    const horde = hordeOf(["V........"]);
    const far = placeBeacon(horde, cell(6));
    const near = placeBeacon(horde, cell(3), "vehicle");
    placeBeacon(horde, cell(8));
    pointBeacon(horde, far.id, near.id);
    expect(idsOf(beaconAnchors(horde))).toEqual(["vehicle", far.id, near.id]);
    expect(idsOf(beaconBranch(horde.beacons, beaconAt(horde.beacons, cell(3))))).toEqual([near.id, far.id]);
    landVehicle(horde, cell(1));
    expect(idsOf(beaconAnchors(horde))).toEqual(["vehicle"]);
  });

  test("a new link prefers an anchor that can be approached to a nearer one", () => {
    const horde = hordeOf(["V#...", ".....", "....B"]);
    expect(beaconLinkFrom(horde, cell(2))).toMatchObject({ id: "beacon-1", isClear: true });
    expect(beaconLinkFrom(horde, cell(2), 2)).toMatchObject({ id: "vehicle", isClear: false });
    expect(beaconLinkFrom(horde, cell(2), 1)).toBeNull();
    const glazed = gridOf([".."], { edges: [{ from: cell(0), to: cell(1), kind: "window" }] });
    expect(canApproach(glazed, cell(0), cell(1))).toBe(false);
  });

  test.each([1, 2, 3, 4, 5, 6])(
    "on map %i, an actor who only steps closer walks each link of a laid chain",
    (seed) => {
      const grid = generateTerrain({
        width: 48,
        height: 48,
        seed,
        ...TERRAIN_PRESETS[seed % 2 ? "mazy" : "cavern"],
      });
      const [from, to] = [nearestOpen(grid, cell(2, 2)), nearestOpen(grid, cell(45, 45))];
      const horde = createHorde(grid, { actors: { survivor: Array(10).fill(from) } });
      landVehicle(horde, to);
      const chain = layBeaconChain(horde, [from, ...findPath(grid, from, to).points], { parent: "vehicle" });
      expect(chain[0].position).toEqual(from);
      expect(chain.length).toBeLessThan(40);
      for (const { position, pointsTo } of chain) {
        expect(distance(position, pointsTo)).toBeLessThanOrEqual(5);
        const rules = [{ name: "go", act: (self) => self.approach(squareUnder(pointsTo)) }];
        const { actors } = tick(
          createHorde(grid, { actors: { zombie: [position, position] }, kinds: { zombie: { rules } } }),
          8,
        );
        expect([0, 1].map((id) => cell(actors.x[id], actors.y[id]))).toEqual([pointsTo, pointsTo]);
      }
      expect(tick(horde, 300).rescued).toBe(10);
    },
  );

  test("a chain with no parent ends at the path's end, and goes through a closed door", () => {
    const chain = layBeaconChain(hordeOf(["...+..."]), [cell(0), cell(6)], { spacing: 3 });
    expect(chain.map(({ position, pointsTo }) => [position.x, pointsTo?.x])).toEqual([
      [0.5, 1.5],
      [1.5, 4.5],
      [4.5, 6.5],
      [6.5, undefined],
    ]);
  });

  test("a path through a wall is refused, and nothing is placed", () => {
    const horde = hordeOf(["...#......"]);
    expect(() => layBeaconChain(horde, [cell(0), cell(9)])).toThrow(InputError);
    expect(horde.beacons).toEqual([]);
  });
});
