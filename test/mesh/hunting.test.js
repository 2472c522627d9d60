import {
  action,
  addAgent,
  centreOf,
  chanceAt,
  chanceByZone,
  createHorde,
  createRandom,
  createSquad,
  distance,
  randomIndex,
  restoreWorld,
  saveWorld,
  setDoor,
  stepSquad,
  stepWorld,
  tracksOf,
  walkTo,
  zoneCells,
} from "earshot";
import { parseLevel } from "earshot/levels";
import { parseBakedLevel, saveBakedLevel } from "earshot/mesh";
import { expect, test } from "vitest";
import { box, build, slab, TOWNHOUSE, townhouse } from "../support/buildings.js";
import {
  layeredFrame,
  layeredGame,
  layeredInput,
  layeredKinds,
  playLayered,
} from "../support/layered-world.js";
import { mixedGrid } from "../support/mixed-world.js";

const TICK = 1 / 30;

function play(squad, seconds, inputAt, until = () => false) {
  const events = [];
  for (const end = squad.time + seconds; squad.time < end && !until();) {
    events.push(
      ...stepSquad(squad, TICK, inputAt(squad.time)).filter(
        ({ type, door }) => (door && setDoor(squad.grid, door, { open: type === "open-door" }), true),
      ),
    );
  }
  return events;
}

test("a guard who cannot reach somebody watches from where it sees them, and not from where they see its legs", () => {
  const banner = box([7.9, 0, 1.1], [8, 5, 3]);
  const { grid, at } = build([slab([0, 0], [8, 10]), slab([11, 0], [16, 10]), banner]);
  const player = { id: "player", position: at(12.5, 3.5) };
  const squad = createSquad(grid, { guards: [{ position: at(5.5, 8.5), facing: -0.6 }] });
  const events = play(squad, 15, () => ({ targets: [player] }));
  expect(events.filter(({ type }) => type === "lost")).toEqual([]);
  expect(squad.guards[0]).toMatchObject({ state: "chase", sees: ["player"], velocity: { x: 0, y: 0 } });
  expect(distance(squad.guards[0].position, player.position)).toBeLessThan(7);
});

test("a guard who sees somebody on the balcony takes the stairs, and never comes near through the ceiling", () => {
  const { grid, at } = townhouse({ turn: 0.5 });
  const player = { id: "player", position: at(8.5, 5, 3) };
  const squad = createSquad(grid, { guards: [{ position: at(13, 5), facing: Math.PI + 0.5 }] });
  const [guard] = squad.guards;
  play(
    squad,
    15,
    () => ({ targets: [player] }),
    () => distance(guard.position, player.position) < 0.6,
  );
  expect([guard.state, guard.position.z]).toEqual(["chase", 3]);
  expect(squad.time).toBeLessThan(9);
});

test("somebody straight overhead is neither felt nor seen by a guard who walks underneath", () => {
  const { grid, at } = townhouse();
  const squad = createSquad(grid, { guards: [{ position: at(3, 3), route: [at(3, 3), at(3, 8)] }] });
  const overhead = () => ({ targets: [{ id: "player", position: { ...squad.guards[0].position, z: 3 } }] });
  expect(play(squad, 10, overhead)).toEqual([]);
});

test("a search goes upstairs, through a door, and opens the locker there", () => {
  const { grid, at } = townhouse({ turn: 2 });
  const squad = createSquad(grid, {
    searchSeconds: 90,
    guards: [{ position: at(18, 3) }, { position: at(17, 4) }],
  });
  const targets = [{ id: "player", position: at(1, 9, 3), hidingPlace: "Locker" }];
  stepSquad(squad, TICK, { targets, reports: [{ target: "player", position: at(11, 0.7, 2) }] });
  const events = play(
    squad,
    60,
    () => ({ targets }),
    () => squad.guards.some(({ state }) => state === "chase"),
  );
  expect(events.filter(({ type }) => type === "opened").map(({ hidingPlace }) => hidingPlace)).toEqual([
    "Locker",
  ]);
  expect(squad.time).toBeLessThan(45);
});

test("belief spreads up the stairs, sums to one, and never passes a floor or a locked door", () => {
  const { grid, at } = build(TOWNHOUSE.filter(({ name }) => name !== "Ladder"));
  setDoor(grid, "Door_Bedroom", { locked: true });
  const squad = createSquad(grid, {
    tree: action("stand", () => "running"),
    guards: [{ position: at(19, 9), sightRange: 0 }],
  });
  stepSquad(squad, TICK, { reports: [{ target: "player", position: at(3, 5) }] });
  play(squad, 20, () => ({}));
  const [{ belief }] = tracksOf(squad);
  const chances = Object.fromEntries(chanceByZone(grid, belief).map(({ zone, chance }) => [zone, chance]));
  expect(Object.values(chances).reduce((a, b) => a + b)).toBeCloseTo(1, 3);
  expect([chances.Balcony > 0.01, chances.Bedroom, chanceAt(grid, belief, at(3, 5, 3))]).toEqual([
    true,
    undefined,
    0,
  ]);
});

test("every kind does its work there, on both storeys", () => {
  const game = layeredGame(1);
  const [states, upstairs, types] = [new Set(), new Set(), new Set()];
  for (let frame = 0; frame < 1800; frame++) {
    for (const { type } of layeredFrame(game)) types.add(type);
    for (const { kind, state, position } of game.world.agents) {
      states.add(`${kind} ${state}`);
      if (position.z >= 3) upstairs.add(kind);
    }
  }
  expect([...states]).toEqual(
    expect.arrayContaining(["guard chase", "guard search", "beast patrol", "dog follow"]),
  );
  expect([...upstairs]).toEqual(expect.arrayContaining(["guard", "cook", "pet"]));
  expect([...types]).toEqual(expect.arrayContaining(["spotted", "open-door", "heard", "bark", "called"]));
  expect(types).not.toContain("stuck");
});

test.each([2, 5.5, 9, 14])(
  "a world that is saved after %s s goes on the same, on a bake that was saved too",
  (seconds) => {
    const game = layeredGame(2);
    playLayered(game, seconds);
    const level = { ...game.level, ...parseBakedLevel(saveBakedLevel(game.level)) };
    const world = restoreWorld(level.grid, saveWorld(game.world), { kinds: layeredKinds(level) });
    const twin = { level, world, frame: game.frame };
    expect(world.restarted).toEqual([]);
    expect(playLayered(twin, 8)).toEqual(playLayered(game, 8));
    expect(saveWorld(twin.world)).toBe(saveWorld(game.world));
  },
);

test("a save names its bake", () => {
  const game = layeredGame(1);
  const [text, kinds] = [saveWorld(game.world), layeredKinds(game.level)];
  const moved = build([...TOWNHOUSE, box([16, 4, 0], [17, 5, 1])], { turn: 0.4 });
  expect(() => restoreWorld(moved.grid, text, { kinds })).toThrow(/another level: that was another bake/);
  expect(() => restoreWorld(mixedGrid(), text, { kinds })).toThrow(/one is flat, and the other 3D/);
  const darker = build(
    TOWNHOUSE.filter(({ name }) => name !== "Lamp_Hall"),
    { turn: 0.4 },
  );
  expect(restoreWorld(darker.grid, text, { kinds }).agents).toHaveLength(game.world.agents.length);
});

/** The second run has a ghost, and a door that swings, in a sealed attic straight above the agents. It gives the frame at which the two part. */
function partsAt(seed, treeFor) {
  const attic = [
    slab([0, 0], [20, 10], 9),
    box([10, 0, 6], [10.1, 10, 8.5], "Door_Attic"),
    box([0, 0, 6], [20, 10, 8], "Zone_Attic"),
  ];
  const walls = [
    ...[0, 20].map((x) => box([x - 0.1, 0, 6], [x + 0.1, 10, 9])),
    ...[0, 10].map((y) => box([0, y - 0.1, 6], [20, y + 0.1, 9])),
  ];
  const random = createRandom(seed, "secrets");
  const [plain, secret] = [0, 1].map(() => {
    const level = build([...TOWNHOUSE, ...attic, ...walls], { turn: 0.4 });
    return layeredGame(seed, level, treeFor?.(level));
  });
  const { grid } = secret.world;
  const cells = zoneCells(grid, "Attic");
  for (let frame = 0; frame < 450; frame++) {
    const input = layeredInput(plain);
    const position = centreOf(grid, cells[randomIndex(random, cells.length)]);
    setDoor(grid, "Door_Attic", { open: randomIndex(random, 2) === 0 });
    const haunted = {
      ...input,
      targets: [{ id: "ghost", position, acts: ["stealing"] }, ...input.targets],
      noises: [...input.noises, { position, kind: "clatter", range: 4 }],
      objects: [...input.objects, { id: "bone", position }],
    };
    const [a, b] = [
      [plain, input],
      [secret, haunted],
    ].map(([game, given]) => JSON.stringify([layeredFrame(game, given), game.world.agents]));
    if (a !== b) return frame;
  }
  return -1;
}

test.each([1, 2])("what happens on the storey above changes nothing: seed %i", (seed) => {
  expect(partsAt(seed)).toBe(-1);
});

test("a guard who goes by the real door up there fails that test", () => {
  const treeFor = ({ grid, at }) =>
    action("peek", (context) => walkTo(context, at(grid.doors.at(-1).open ? 10 : 16, 4)));
  expect(partsAt(1, treeFor)).toBeGreaterThan(-1);
});

test("tracing names rooms by their storey, draws belief at its height, and changes nothing", () => {
  const [plain, traced] = [layeredGame(3), layeredGame(3)];
  const entries = [];
  traced.world.onTrace = (entry) => entries.push(entry);
  expect(playLayered(traced, 12)).toEqual(playLayered(plain, 12));
  expect(entries.map(({ says }) => says)).toContain("saw thief in the balcony");
  const { levels, centres } = entries.findLast(({ draw }) => draw?.shape === "heat").draw;
  expect([centres.length, centres.includes(3)]).toEqual([3 * levels.length, true]);
});

test("a point with no height is refused, and so is a horde", () => {
  const { world, level } = layeredGame(1);
  const position = { x: 8, y: 8 };
  expect(() => stepWorld(world, TICK, { targets: [{ id: "p", position }] })).toThrow(
    /targets\[0\].position has no z.*toCells/,
  );
  expect(() => stepWorld(world, TICK, { noises: [{ position, range: 3 }] })).toThrow(
    /noises\[0\].position has no z/,
  );
  expect(() => addAgent(world, { kind: "guard", faction: "security", position })).toThrow(/has no z/);
  expect(() => createHorde(level.grid, {})).toThrow("A horde needs a flat grid, and this level is 3D.");
});

test("a flat level ignores every z, as a sprite's depth must be", () => {
  const run = (depthOf) => {
    const lift = ({ x, y }) => ({ x, y, ...depthOf(y) });
    const { grid } = parseLevel("############\n#....#.....#\n#..........#\n#....#.....#\n############");
    const squad = createSquad(grid, {
      exits: [lift({ x: 1.5, y: 3.5 })],
      guards: [
        { x: 1.5, y: 1.5 },
        { x: 2.5, y: 2.5 },
      ].map((at) => ({ position: lift(at), route: [lift(at), lift({ x: 9.5, y: 3.5 })] })),
    });
    const said = [];
    squad.onTrace = ({ says }) => said.push(says);
    const events = play(squad, 20, (time) => ({
      targets:
        time < 8
          ? [
              {
                id: "player",
                position: lift({ x: 7.5, y: 2.5 + Math.sin(3 * time) }),
                ...(depthOf(1).z && { height: 48 }),
              },
            ]
          : [],
      noises: Math.round(time * 30) % 200 === 0 ? [{ position: lift({ x: 10.5, y: 1.5 }), range: 12 }] : [],
      objects: [{ id: "boot", position: lift({ x: 3.5, y: 3 + Math.sin(time) / 4 }) }],
      reports: Math.round(time * 30) === 400 ? [{ position: lift({ x: 2.5, y: 3.5 }) }] : [],
    }));
    expect(events.map(({ type }) => type)).toContain("spotted");
    return [events, said, squad.guards];
  };
  expect(run((y) => ({ z: 32 * y }))).toEqual(run(() => ({})));
});
