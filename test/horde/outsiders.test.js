import {
  ABOARD,
  actorOfTarget,
  addActors,
  canSee,
  createGrid,
  createHorde,
  createWorld,
  distance,
  forgetTarget,
  guardKind,
  hordeTargets,
  InputError,
  placeBeacon,
  removeActor,
  restoreHorde,
  ruleNamesOf,
  saveHorde,
  setDoor,
  shoot,
  selector,
  stepHorde,
  stepWorld,
} from "earshot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridOf } from "../support/maps.js";
import { actorOf, everybody, hordeOf, randomWorld } from "./scenes.js";

const TICK = 1 / 8;
const cell = (x, y = 0) => ({ x: x + 0.5, y: y + 0.5 });
const player = (x, y, more) => ({ id: "player", position: cell(x, y), ...more });
const CORRIDOR = ["Z...................."];

/** The actor with id 0 after each of some ticks, and all that was reached meanwhile. */
function watch(horde, ticks, targets, noises) {
  const reached = [];
  const steps = Array.from({ length: ticks }, (_, i) => {
    stepHorde(horde, TICK, { targets, ...(noises && i === 0 && { noises }) });
    reached.push(...horde.reached);
    return actorOf(horde, 0);
  });
  return { steps, reached, last: steps.at(-1) };
}

describe("a zombie and an outsider", () => {
  test("it walks up to one, stands, and strikes once a tick", () => {
    const horde = hordeOf(CORRIDOR);
    expect(watch(horde, 5, [player(6)])).toMatchObject({
      last: { x: 5, rule: "chase an outsider" },
      reached: [],
    });
    stepHorde(horde, 3 * TICK, { targets: [player(6)] });
    expect(horde.reached).toEqual(Array(3).fill({ actor: 0, target: "player" }));
    expect(actorOf(horde, 0)).toMatchObject({ x: 5, rule: "strike an outsider" });
    stepHorde(horde, 0, { targets: [player(6)] });
    expect(horde.reached).toEqual([]);
  });

  test("a longer reach or a wider body is struck from further off", () => {
    const stopsAt = (spec, more) => watch(hordeOf(CORRIDOR, spec), 8, [player(6, 0, more)]).last.x;
    expect([stopsAt({ kinds: { zombie: { reach: 3 } } }), stopsAt({}, { radius: 1 })]).toEqual([3, 4]);
  });

  test.each([
    ["out of range", CORRIDOR, player(9)],
    ["behind a wall", ["Z.#..."], player(4)],
    ["behind a closed door", ["Z.+..."], player(4)],
    ["suspended", CORRIDOR, player(1, 0, { suspended: true })],
    ["crouching at a distance", CORRIDOR, player(5, 0, { visibility: 0.5 })],
    ["off the map", CORRIDOR, player(-1)],
  ])("it does not sense one who is %s", (_, rows, target) => {
    expect(watch(hordeOf(rows), 1, [target])).toMatchObject({ last: { rule: "roam" }, reached: [] });
  });

  test("it does not sense one in a hiding place", () => {
    const hidingPlaces = [{ id: "locker", position: cell(1) }];
    const grid = createGrid({ width: 5, height: 1, blocked: () => false, hidingPlaces });
    const horde = createHorde(grid, { actors: { zombie: [cell(0)] } });
    expect(watch(horde, 9, [player(1, 0, { hidingPlace: "locker" })]).reached).toEqual([]);
  });

  test("it presses against a window, and cannot strike through it", () => {
    const grid = gridOf(["......"], { edges: [{ from: cell(3), to: cell(4), kind: "window" }] });
    const horde = createHorde(grid, { actors: { zombie: [cell(0)] } });
    expect(watch(horde, 9, [player(4)])).toMatchObject({
      last: { x: 3, rule: "chase an outsider" },
      reached: [],
    });
  });

  test("it goes round a low wall to where it last saw one, and then roams", () => {
    const horde = hordeOf(["Z.~..", "..~..", "....."]);
    watch(horde, 1, [player(4)]);
    expect(watch(horde, 7, []).last).toMatchObject({ x: 4, y: 0, rule: "go where it last saw an outsider" });
    expect(watch(horde, 1, []).last.rule).toBe("roam");
  });

  test("it notices one who was in view only between two ticks, even across a save", () => {
    const horde = hordeOf(["Z.....", "####.#", "####.#"]);
    stepHorde(horde, TICK / 2, { targets: [player(4, 0)] });
    const restored = restoreHorde(horde.grid, saveHorde(horde));
    expect(watch(restored, 12, [player(4, 2)]).reached).toContainEqual({ actor: 0, target: "player" });
  });

  test("a pack that starts in one cell spreads out on its way", () => {
    const horde = createHorde(gridOf(Array(5).fill(".".repeat(30))), {
      zombieRange: 31,
      actors: { zombie: Array(8).fill(cell(0, 2)) },
    });
    watch(horde, 20, [player(29, 2)]);
    expect(new Set(everybody(horde).map(({ x, y }) => `${x},${y}`)).size).toBeGreaterThanOrEqual(6);
  });
});

describe("among rooms", () => {
  const ROOMS = ["Z.#..", "..#..", "..+..", "..#..", "....."];
  const noises = [{ position: cell(4), range: 20 }];

  test("a zombie finds its way to a noise, and learns of a closed door only at the door", () => {
    const [open, closed] = [hordeOf(ROOMS), hordeOf(ROOMS)];
    setDoor(open.grid, open.grid.doors[0].id, { open: true });
    const [through, stopped] = [watch(open, 8, [], noises), watch(closed, 4, [], noises)];
    expect(through.last).toMatchObject({ x: 4, y: 0 });
    expect(stopped.steps.slice(0, 3)).toEqual(through.steps.slice(0, 3));
    expect(stopped.last).toMatchObject({ rule: "roam", goal: null });
  });

  test("a zombie follows a chain of beacons to its end", () => {
    const horde = hordeOf(["Z.#.....", "..#.....", "........"]);
    const end = placeBeacon(horde, cell(7, 0));
    placeBeacon(horde, cell(1, 0), placeBeacon(horde, cell(3, 0), end.id).id);
    expect(watch(horde, 11, []).last).toMatchObject({ x: 7, y: 0, rule: "find a way to a noise or beacon" });
  });
});

test("an outsider whom nobody has in range and in line of sight changes nothing", () => {
  let unseen = 0;
  fc.assert(
    fc.property(fc.nat(999), fc.array(fc.tuple(fc.nat(69), fc.nat(65)), { minLength: 8 }), (seed, cells) => {
      const [{ horde, options }, { horde: twin }] = [randomWorld(seed), randomWorld(seed)];
      for (const [x, y] of cells) {
        const isSeen = everybody(horde).some((actor) => {
          const eye = cell(actor.x, actor.y);
          const isNear = actor.kind === "zombie" && distance(eye, cell(x, y)) <= options.zombieRange;
          return isNear && canSee(horde.grid, eye, cell(x, y));
        });
        unseen += Number(!isSeen && x < horde.grid.width && y < horde.grid.height);
        stepHorde(horde, TICK, { targets: [player(x, y)] });
        stepHorde(twin, TICK, { targets: isSeen ? [player(x, y)] : [] });
      }
      expect(saveHorde(horde)).toBe(saveHorde(twin));
    }),
    { numRuns: 40 },
  );
  expect(unseen).toBeGreaterThan(20);
});

test("a chase with newcomers and removals is the same with a restore on every frame", () => {
  const play = (between) => {
    let horde = hordeOf(["Z..#....", "Z..#..<.", "Z.......", "...#...."], { groans: true });
    for (let frame = 0; frame < 60; frame++) {
      if (frame === 20) addActors(horde, { zombie: 2 });
      if (frame === 30) removeActor(horde, 1);
      stepHorde(horde, TICK / 3, { targets: [player((frame >> 2) % 8, 2)] });
      horde = between(horde);
    }
    return saveHorde(horde);
  };
  expect(play((horde) => restoreHorde(horde.grid, saveHorde(horde)))).toBe(play((horde) => horde));
});

test("bad targets are refused, and switch nothing on", () => {
  const horde = hordeOf(CORRIDOR);
  const before = saveHorde(horde);
  expect(() => stepHorde(horde, TICK, { noises: [], targets: [{ id: "p" }] })).toThrow(
    /targets\[0\].position/,
  );
  expect(() => stepHorde(horde, TICK, { noises: [{}], targets: [] })).toThrow(InputError);
  expect(saveHorde(horde)).toBe(before);
  expect(ruleNamesOf(horde)[0]).not.toContain("chase an outsider");
});

describe("actors as a world's targets", () => {
  const idsOf = (targets) => targets.map(({ id }) => id);

  test("they move smoothly, under ids that lead back to them", () => {
    const horde = hordeOf(["Z.........>"]);
    stepHorde(horde, 1.25 * TICK, { targets: [player(5)] });
    expect(hordeTargets(horde)).toEqual([
      { id: "zombie#0", faction: "zombie", tags: ["zombie"], position: { x: 0.75, y: 0.5 } },
    ]);
    const [survivor] = hordeTargets(horde, { kind: "survivor", faction: "staff" });
    expect(survivor.faction).toBe("staff");
    const ids = ["zombie#0", survivor.id, "zombie#1", "zombie#2", "player", "0", "zombie#"];
    expect(ids.map((id) => actorOfTarget(horde, id))).toEqual([0, 1, null, null, null, null, null]);
  });

  test("only the nearest few are given", () => {
    const horde = hordeOf(["Z.Z.Z.Z.Z.Z"]);
    const near = [cell(0), { position: cell(9) }];
    expect(idsOf(hordeTargets(horde, { near, within: 1 }))).toEqual(["zombie#0", "zombie#4", "zombie#5"]);
    expect(idsOf(hordeTargets(horde, { near: [cell(7)], most: 2 }))).toEqual(["zombie#3", "zombie#4"]);
    expect(hordeTargets(horde, { near: [] })).toEqual([]);
    expect(hordeTargets(createHorde(horde.grid, { actors: { zombie: 1000 } }))).toHaveLength(64);
    expect(() => hordeTargets(horde, { kind: "zombi" })).toThrow(/zombie/);
    expect(() => hordeTargets(horde, { near: [{ x: 1 }] })).toThrow(/near\[0\]/);
  });

  test("a removed actor is gone for good, and is not counted as rescued", () => {
    const horde = hordeOf(["Z<", "##", "Z."]);
    removeActor(horde, 0);
    removeActor(horde, 0);
    watch(horde, 9, []);
    expect(horde).toMatchObject({ counts: { zombie: 1, survivor: 1 }, rescued: 0, caught: 0 });
    expect([horde.actors.kind[0], actorOfTarget(horde, "zombie#0")]).toEqual([ABOARD, null]);
    expect(idsOf(hordeTargets(horde))).toEqual(["zombie#1"]);
    expect(() => removeActor(horde, 3)).toThrow(InputError);
  });

  test("a guard shoots some zombies, and the rest reach her", () => {
    const grid = gridOf(Array(5).fill(".".repeat(12)));
    const horde = createHorde(grid, { ticksPerSecond: 2, actors: { zombie: Array(8).fill(cell(1, 2)) } });
    const world = createWorld(grid, {
      kinds: { guard: guardKind({ tree: (usual) => selector(shoot(), usual) }) },
      factions: { security: { hunts: ["zombie"] }, zombie: { hunts: ["security"] } },
      agents: [{ id: "ada", faction: "security", position: cell(8, 2), facing: Math.PI }],
    });
    const struck = new Set();
    for (let frame = 0; frame < 300; frame++) {
      const events = stepWorld(world, 1 / 30, { targets: hordeTargets(horde, { near: world.agents }) });
      stepHorde(horde, 1 / 30, { targets: world.agents, noises: world.noises });
      for (const { target } of horde.reached) struck.add(target);
      for (const { target } of events.filter(({ type }) => type === "shot")) {
        removeActor(horde, actorOfTarget(horde, target));
        forgetTarget(world, target);
      }
    }
    expect(horde.counts.zombie).toBeLessThan(7);
    expect([...struck]).toEqual(["ada"]);
  });
});
