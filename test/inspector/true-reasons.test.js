// Every reason that the inspector gives matches the percepts and the conditions of its tick.
import * as earshot from "earshot";
import { describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";
import { layeredKinds, layeredLevel } from "../support/layered-world.js";
import { at, FACTIONS, FITTINGS, mixedGrid, mixedKinds } from "../support/mixed-world.js";
import { audit } from "./audit.js";

const { createRandom, randomFloat, randomIndex } = earshot;
const FIRST_SEED = Number(process.env.EARSHOT_SEED ?? 1);
const seeds = (count) => Array.from({ length: count }, (_, i) => FIRST_SEED + i);
const TICK = 1 / 30;

/** The first fault of each sort, so that one cause does not bury the rest. */
function faultsOf(audits) {
  const sortOf = (fault) => fault.slice(fault.indexOf('": ')).replace(/[\d.]+/g, "");
  return [
    ...new Map(
      audits
        .flatMap(({ faults }) => faults)
        .map((fault) => [sortOf(fault), fault])
        .reverse(),
    ).values(),
  ];
}

/** `claims` must have come up, so that a change of wording cannot leave them unchecked. Other seeds may not bring them all. */
function expectTrue(audits, claims) {
  expect(faultsOf(audits)).toEqual([]);
  if (FIRST_SEED !== 1) return;
  expect(claims.filter((claim) => !audits.some(({ checked }) => checked.has(claim)))).toEqual([]);
}

/** Fittings with the ids that a text map gives them. */
const numbered = (kind, fittings) => fittings.map((fitting, i) => ({ ...fitting, id: `${kind}-${i + 1}` }));

function flatLevel() {
  const grid = mixedGrid({
    doors: numbered("door", FITTINGS.doors),
    lights: numbered("light", FITTINGS.lights),
    hidingPlaces: numbered("hiding-place", FITTINGS.hidingPlaces),
  });
  const spots = [at(3, 7), at(10, 3), at(14, 7), at(5, 2), at(20, 7), at(8, 7), at(13, 2), at(2, 3)];
  return { grid, kinds: mixedKinds(), spots, lair: at(21, 2) };
}

function storeyedLevel() {
  const level = layeredLevel();
  const places = [
    [11, 5],
    [3, 3],
    [8, 3],
    [2, 8],
    [4, 8],
    [7.5, 8, 3],
    [4, 3, 3],
    [12, 8],
  ];
  return {
    grid: level.grid,
    kinds: layeredKinds(level),
    spots: places.map((place) => level.at(...place)),
    lair: level.at(18, 8),
  };
}

/** One of every kind, and three guards, among whom a thief comes and goes. The game knocks some out, and removes one. */
function playWorld({ grid: shared, kinds, spots, lair }, seed, isTraced = true) {
  const grid = earshot.copyGrid(shared);
  const random = createRandom(seed, "scene");
  const anySpot = () => spots[randomIndex(random, spots.length)];
  const cast = {
    guard: "security",
    camera: "security",
    dog: "security",
    cook: "staff",
    pet: "staff",
    follower: "player",
  };
  const world = earshot.createWorld(grid, {
    seed,
    kinds: { ...kinds, monster: earshot.monsterKind({ radius: 0.4 }), follower: earshot.followerKind() },
    factions: {
      ...FACTIONS,
      security: { ...FACTIONS.security, sharedBelief: seed % 3 > 0 },
      player: { fears: ["monster"] },
    },
    noiseKinds: { clatter: { range: 12, fright: 0.4 }, call: {} },
    agents: [
      ...["guard", "guard", "cook", ...Object.keys(cast)].map((kind, i) => ({
        kind,
        faction: cast[kind],
        position: spots[(i + seed) % spots.length],
        ...(kind === "guard" && { route: [anySpot(), anySpot()] }),
        ...(kind === "dog" && { handler: "guard-1" }),
        ...(kind === "follower" && { leader: "thief" }),
      })),
      { kind: seed % 2 ? "monster" : "beast", faction: "monster", position: lair },
    ],
  });
  const audited = isTraced ? audit(world, 3) : null;
  const objects = [{ id: "guard-9 at 312", kind: "body", position: anySpot() }];
  const things = [{ id: "berry 4", kind: "bowl", position: anySpot() }];
  let thief = null;
  for (let tick = 1; tick <= 450; tick++) {
    if (tick % 30 === 0) thief = randomFloat(random) < 0.5 ? anySpot() : null;
    const input = {
      targets: thief ? [{ id: "thief", position: thief, acts: tick % 200 < 100 ? ["stealing"] : [] }] : [],
      noises: tick % 110 === 20 ? [{ position: anySpot(), kind: "clatter" }] : [],
      objects: tick > 330 ? objects : [],
      things,
    };
    const events = earshot.stepWorld(world, TICK, input);
    audited?.check(tick * TICK, { ...input, events, noises: [...input.noises, ...world.noises] });
    for (const { type, door } of events)
      if (door) earshot.setDoor(grid, door, { open: type === "open-door" });
    const { id } = world.agents[(seed + Math.floor(tick / 150)) % world.agents.length];
    if (tick % 150 === 60) earshot.suspendAgent(world, id);
    if (tick % 150 === 90) earshot.resumeAgent(world, id);
    if (tick === 420) earshot.removeAgent(world, id);
  }
  return { ...audited, save: earshot.saveWorld(world) };
}

describe.for([
  ["flat", flatLevel, 3],
  ["3D", storeyedLevel, 2],
])("in a %s world of every kind", ([, makeLevel, count]) => {
  const level = makeLevel();

  test("every reason is true, and listening changes nothing", () => {
    const runs = seeds(count).map((seed) => playWorld(level, seed));
    expect(runs[0].save).toBe(playWorld(level, FIRST_SEED, false).save);
    const kinds = ["guard", "camera", "dog", "cook", "pet", "follower", "monster", "beast"];
    const senses = ["sight", "no sight", "radio", "word", "hearing"];
    const thoughts = ["awareness", "fear", "belief", "picked", "rung"];
    expectTrue(runs, [
      ...kinds.map((kind) => `kind ${kind}`),
      "shown as suspended",
      "shown as removed",
      ...senses,
      ...thoughts,
    ]);
  });
});

test("every reason of a horde's actors is true, and those who are rescued, caught or removed show as that", () => {
  const audits = seeds(3).map((seed) => {
    const grid = earshot.createGrid({ width: 40, height: 30, blocked: (x, y) => x === 20 && y > 8 });
    const horde = earshot.createHorde(grid, {
      seed,
      actors: { zombie: 4, survivor: 40 },
      ticksPerSecond: 10,
    });
    earshot.landVehicle(horde, at(6, 6));
    earshot.placeBeacon(horde, at(14, 14), "vehicle");
    const audited = audit(horde);
    for (let tick = 1; tick <= 60; tick++) {
      if (tick === 30) earshot.removeActor(horde, 0);
      earshot.stepHorde(horde, 0.1);
      audited.check(tick / 10, { removed: tick === 30 ? [0] : [] });
    }
    return audited;
  });
  expectTrue(audits, [
    "vehicle",
    "no vehicle",
    "survivor",
    "zombie",
    "caught",
    "shown as rescued",
    "shown as removed",
  ]);
});

test("every reason of the room stalker is true", () => {
  const rooms = ["porch", "hall", "chapel", "attic"].map((name, i) => ({ id: `room-${i}`, name }));
  // The last two rooms have two doors between them.
  const doors = [
    [0, 1, "right", "left"],
    [1, 2, "right", "left"],
    [2, 3, "right", "left"],
    [3, 2, "right", "back"],
  ].map(([from, to, out, into], i) => ({
    id: `door-${i}`,
    ends: [
      { room: `room-${from}`, side: out },
      { room: `room-${to}`, side: into },
    ],
  }));
  const audits = seeds(3).map((seed) => {
    const stalker = earshot.createStalker(
      { start: "room-0", rooms, doors },
      { seed, spot: { room: "room-3", x: 4 } },
    );
    const [audited, random] = [audit(stalker), createRandom(seed, "player")];
    let player = null;
    for (let tick = 1; tick <= 1200; tick++) {
      const moves = tick % 150 === 1;
      if (moves) player = { room: `room-${randomIndex(random, 4)}`, x: 1 + 6 * randomFloat(random) };
      earshot.stepStalker(stalker, TICK, { player, noises: moves ? [{ spot: player, kind: "run" }] : [] });
      audited.check(tick * TICK, { player });
    }
    return audited;
  });
  expectTrue(
    audits,
    ["sight", "blindness", "belief", "certainty", "range"].map((claim) => `stalker's ${claim}`),
  );
});

/** By game: the seed, how many seconds the bot plays, and some of what must come up in them. */
const RUNS = {
  hunt: [7, 40, ["chases on hearsay", "looks and does not chase"]],
  haunt: [2, 40, ["stalker's certainty"]],
  dread: [7, 40, ["fear", "shown as removed"]],
  gala: [2, 10, ["rung", "talk"]],
  evac: [2, 8, ["survivor", "shown as rescued"]],
  isle: [2, 40, ["thing", "goal"]],
  station: [2, 25, ["radio", "range", "hunger"]],
};

test.for(games)("every reason is true while a bot plays $name", (game) => {
  const [seed, seconds, claims] = RUNS[game.name];
  const level = Object.values(game.levels ?? {})[0]?.();
  const world = game.create({ seed, level, settings: earshot.resolveOptions(game.options) });
  const bot = game.bots.skilled(seed);
  const audits = game
    .npcs(world)
    .flatMap((npc) => (npc.agents || npc.spot || game.name === "evac" ? audit(npc, 20) : []));
  for (let tick = 1; tick <= 60 * seconds && game.outcome(world) === null; tick++) {
    game.step(world, bot(game.view(world)));
    for (const audited of audits) audited.check(tick / 60);
  }
  expectTrue(audits, claims);
});
