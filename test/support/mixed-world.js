// One world with every ready-made kind and two of a game's own, on a level with every kind of fitting.
// It is bundled for every engine, and its sample is in test/fixtures, so the level and the kinds must stay as they are.
import * as earshot from "earshot";

const { action, createRandom, defineKind, randomIndex, selector } = earshot;

export const at = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

const ROWS = [
  "########################",
  "#.......#.......#......#",
  "#.......+.......+......#",
  "#.......#.......#......#",
  "#.......#.......#......#",
  "###.########+#######.###",
  "#......................#",
  "#......................#",
  "#......................#",
  "########################",
];

export const FITTINGS = {
  doors: [
    { id: "kitchen", cells: [at(8, 2)], shouldBe: "closed" },
    { id: "den", cells: [at(16, 2)] },
    { id: "hall", cells: [at(12, 5)], shouldBe: "closed" },
  ],
  lights: [
    { id: "lamp", position: at(12, 7), shouldBe: "on" },
    { id: "candle", position: at(3, 2) },
  ],
  links: [{ id: "hatch", from: at(15, 4), to: at(17, 6) }],
  hidingPlaces: [
    { id: "locker", position: at(1, 8) },
    { id: "chest", position: at(10, 1) },
  ],
};

/** `crates` are cells to fill, and the rest of the patch replaces lists of fittings. */
export function mixedGrid({ crates = [], ...fittings } = {}) {
  const isCrate = (x, y) => crates.some((crate) => Math.floor(crate.x) === x && Math.floor(crate.y) === y);
  return earshot.createGrid({
    width: ROWS[0].length,
    height: ROWS.length,
    blocked: (x, y) => ROWS[y][x] === "#" || isCrate(x, y),
    ...FITTINGS,
    ...fittings,
  });
}

/** It trots to what it hears and barks, and keeps count for its handler. */
export function dogKind({ sniff = "sniff", ...spec } = {}, settings = {}) {
  const follow = action(sniff, {
    remembers: { to: "point" },
    start: ({ agent, percepts: { sounds } }) => ({
      to: earshot.pointAt(agent.position, sounds[0]?.direction ?? agent.facing, 3),
    }),
    tick: (context, { to }) => (earshot.walkTo(context, to) === "running" ? "running" : "success"),
  });
  const bark = action("bark", (context) => {
    context.agent.memory.barks++;
    earshot.callOut(context, context.agent.options.barkRange, { lead: context.agent.position });
    return "success";
  });
  const hears = earshot.condition("it hears something", ({ percepts }) => percepts.sounds.length > 0);
  return defineKind(
    {
      name: "dog",
      parts: ["body", "hearing"],
      options: { barkRange: { default: 6, min: 0, max: 50, unit: "cells", about: "How far it is heard." } },
      fields: ["handler"],
      memory: ({ spec: { handler } }) => ({ handler, barks: 0 }),
      show: ({ agent }) => ({ ...agent.memory }),
      shapes: { memory: { handler: "text", barks: "count" } },
      tree: selector(
        earshot.inState("follow", earshot.resumingSequence(hears, follow, bark)),
        earshot.inState("sit", earshot.wait(1)),
      ),
      ...spec,
    },
    settings,
  );
}

export const PET = {
  needs: { hunger: { start: 0.8, growth: 0.15 } },
  kinds: {
    bowl: {
      actions: { eat: { changes: { hunger: -1 }, seconds: 1.5 } },
      goals: { dine: { does: "eat", score: ({ needs }) => needs.hunger - 0.5 } },
    },
  },
};

export const PLACES = [
  { kind: "bar", position: at(1, 1), capacity: 2 },
  { kind: "art", position: at(13, 0) },
];

export function mixedKinds() {
  return {
    guard: earshot.guardKind({ searchSeconds: 6, callRange: 8 }),
    cook: earshot.bystanderKind({ places: PLACES, lingerSeconds: 1, sociability: 1 }),
    camera: earshot.cameraKind(),
    pet: earshot.companionKind({ definition: earshot.defineCompanion(PET) }),
    dog: dogKind(),
    beast: defineKind(
      {
        name: "beast",
        parts: ["body", "sight", "hearing", "belief"],
        tree: selector(earshot.charge(), earshot.search(), earshot.investigate(), earshot.patrol()),
      },
      { speed: 2, sightRange: 5, searchSeconds: 4 },
    ),
  };
}

export const FACTIONS = {
  security: { hunts: ["player", "monster"], allies: ["staff"], sharedBelief: true },
  staff: { reports: ["player"], fears: ["monster"], allies: ["security"] },
  monster: { hunts: ["player", "staff"], profile: { runSpeed: 3, hides: false } },
};

export function mixedWorld(seed = 1, more = {}) {
  const cooks = [at(2, 2), at(4, 2), at(5, 3), at(11, 3)].map((position) => ({ kind: "cook", position }));
  const inFaction = (faction, agents) => agents.map((agent) => ({ ...agent, faction }));
  return earshot.createWorld(mixedGrid(), {
    seed,
    kinds: mixedKinds(),
    factions: FACTIONS,
    noiseKinds: { clatter: { range: 12 }, call: {} },
    agents: [
      ...inFaction("security", [
        { id: "ada", kind: "guard", position: at(3, 7), route: [at(3, 7), at(14, 7)], data: { hp: 3 } },
        { id: "bo", kind: "guard", position: at(10, 3), route: [at(10, 3), at(5, 1)], speed: 2.5 },
        { id: "eye", kind: "camera", position: at(1, 6) },
        { id: "rex", kind: "dog", position: at(6, 8), handler: "ada" },
      ]),
      ...inFaction("staff", [...cooks, { id: "cat", kind: "pet", position: at(6, 4) }]),
      { id: "grue", kind: "beast", faction: "monster", position: at(22, 1), route: [at(22, 1), at(20, 8)] },
    ],
    ...more,
  });
}

/** The game acts twice a second, which is on a frame's edge at 10, 60 and 144 frames a second. */
const BEATS_A_SECOND = 2;
/** The thief's visit, a place for each beat. It is away for the first beats, and ends in the locker. */
const VISIT = [
  ...Array(8).fill(null),
  ...[7, 6, 5, 4, 3, 2, 1, 1, 1].map((x) => at(x, 8)),
  ...Array(15).fill(null),
];

function inputOf(seed, beat, isFirstFrame) {
  const step = beat % VISIT.length;
  const position = VISIT[step];
  const hidingPlace = step > 14 ? "locker" : null;
  const random = createRandom(seed, `beat ${beat}`);
  const place = at(1 + randomIndex(random, 22), 6 + randomIndex(random, 3));
  const time = beat / BEATS_A_SECOND;
  return {
    targets: position ? [{ id: "thief", position, acts: ["stealing"], hidingPlace }] : [],
    noises: isFirstFrame && beat % 7 === 5 ? [{ position: place, kind: "clatter", time: time + 0.21 }] : [],
    objects: step > 20 ? [{ id: "boot", position: at(13, 8) }] : [],
    things: [{ id: "bowl", kind: "bowl", position: at(7, 1) }],
  };
}

/** A game in progress. `asked` are the events that it has yet to answer. */
export const mixedGame = (seed, world = mixedWorld(seed)) => ({ seed, world, frame: 0, asked: [] });

/** Plays one frame, and returns its events. */
export function mixedFrame(game, rate = 30) {
  const { world, seed } = game;
  const { grid } = world;
  const frames = rate / BEATS_A_SECOND;
  const [beat, isFirstFrame] = [Math.floor(game.frame / frames), game.frame % frames === 0];
  if (isFirstFrame) {
    for (const { type, door } of game.asked.splice(0))
      if (grid.doors.some(({ id }) => id === door))
        earshot.setDoor(grid, door, { open: type === "open-door" });
    if (beat % 12 === 9) earshot.setLight(grid, grid.lights[0].id, { on: !grid.lights[0].on });
    if (beat === 3) earshot.setCell(grid, at(18, 4), { terrain: "wall" });
  }
  const events = earshot.stepWorld(world, 1 / rate, inputOf(seed, beat, isFirstFrame));
  game.asked.push(...events.filter(({ door }) => door !== undefined));
  game.frame++;
  return events;
}

/** Plays until so many seconds of the game have passed, or until `until` holds. */
export function playMixed(game, seconds, { rate = 30, until } = {}) {
  const events = [];
  while (game.frame < seconds * rate && !until?.(game.world)) events.push(...mixedFrame(game, rate));
  return events;
}
