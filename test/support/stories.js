// A story is a seeded run that uses every input a squad takes, on a level with every kind of fitting.
import * as earshot from "earshot";
import { obeyDoors, TICK } from "./squads.js";

const { createRandom, randomFloat, randomIndex } = earshot;

const ROWS = [
  "#################################",
  "#.......#.......#######.........#",
  "#.......+...#...#.....#....#....#",
  "#..~~...#...#...#.....#....#....#",
  "#.......#.......#######.........#",
  "###.#########L#########...####+##",
  "#.......#.......#######...#.....#",
  "#..##...........#######...#.....#",
  "#.......#.......#######.........#",
  "#################################",
];
const at = (x, y) => ({ x: x + 0.5, y: y + 0.5 });
const FLOOR = ROWS.flatMap((row, y) =>
  Array.from(row, (symbol, x) => (symbol === "." ? [at(x, y)] : [])).flat(),
);

/** The room that no door or link leads to. */
export const isSealed = ({ x, y }) => x > 17 && x < 22 && y > 2 && y < 4;
export const OPEN_FLOOR = FLOOR.filter((cell) => !isSealed(cell));

export function storyGrid() {
  return earshot.createGrid({
    width: ROWS[0].length,
    height: ROWS.length,
    blocked: (x, y) => ROWS[y][x] === "#",
    low: (x, y) => ROWS[y][x] === "~",
    light: (x) => (x < 9 ? 0.2 : 1),
    doors: [
      { id: "hall", cells: [at(8, 2)], shouldBe: "closed" },
      { id: "vault", cells: [at(13, 5)], key: "brass" },
      { id: "attic", cells: [at(30, 5)] },
    ],
    lights: [{ id: "lamp", position: at(4, 2), shouldBe: "on" }],
    links: [
      { id: "stairs", from: at(15, 8), to: at(23, 8) },
      { id: "vent", from: at(1, 1), to: at(31, 1), playerOnly: true },
    ],
    hidingPlaces: [
      { id: "locker", position: at(1, 8) },
      { id: "wardrobe", position: at(31, 8) },
    ],
  });
}

/** Ann shoots, Bob charges and Cy runs. For a while after losing a target, each takes a position of its own kind. */
function fightingTree() {
  const { ambushQuery, coverQuery, fleeQuery, guard, holdQuery, inState, selector, takePosition } = earshot;
  const isFresh = ({ knowledge, time }) => knowledge.tracks.some(({ spottedAt }) => time < spottedAt + 2);
  const role = (id, fight, ...queries) =>
    guard(
      `it is ${id}`,
      (context) => context.guard.id === id,
      selector(
        fight,
        guard(
          "the trail is fresh",
          isFresh,
          selector(...queries.map((query) => inState(query.name, takePosition(query)))),
        ),
      ),
    );
  return selector(
    earshot.freeze(),
    role("ann", earshot.shoot({ aimSeconds: 0.3 }), coverQuery(6)),
    role("bob", earshot.charge(), ambushQuery(6), holdQuery()),
    role("cy", earshot.fetchHelp({ restSeconds: 4 }), fleeQuery(6)),
    earshot.guardTree(),
  );
}

/** The user's functions. Odd seeds have the senses', and four seeds in every eight have a tree. */
export function storyFunctions(grid, seed) {
  const tree = seed % 8 < 4 ? {} : { tree: fightingTree() };
  if (seed % 2 === 0) return tree;
  return {
    ...tree,
    lineOfSight: (from, to) => earshot.canSee(grid, from, to) && Math.abs(from.y - to.y) < 5,
    suspicion: ({ tags, acts }) => (acts.includes("running") ? 2 : tags.includes("uniform") ? 0 : 1),
  };
}

export function storySquad(grid, seed, more) {
  return earshot.createSquad(grid, {
    seed,
    skill: seed % 3 === 0 ? 1 : 0.6,
    sharedBelief: seed % 4 < 2,
    searchSeconds: 12,
    paralysisSeconds: 1.5,
    noiseKinds: {
      bottle: { fright: 0.5 },
      footstep: { range: 5 },
      clock: { range: 14, routed: false, fright: 1 },
    },
    guards: [
      {
        id: "ann",
        position: at(2, 6),
        route: [at(2, 6), at(6, 1), at(14, 2)],
        keys: ["brass"],
        data: { hp: 3 },
      },
      { id: "bob", position: at(24, 1), facing: 1 },
      { id: "cy", position: at(14, 7), facing: Math.PI },
    ],
    ...storyFunctions(grid, seed),
    ...more,
  });
}

/** The input of one frame. It follows from the seed and the frame alone, so a story can be taken up anywhere. */
export function storyInput(seed, frame) {
  const draw = (stream) => {
    const random = createRandom(seed, stream);
    return { chance: (p) => randomFloat(random) < p, pick: (list) => list[randomIndex(random, list.length)] };
  };
  const targets = ["thief", "spy"].map((id) => {
    const { chance, pick } = draw(`${id} ${Math.floor(frame / 75)}`);
    const { x, y } = pick(OPEN_FLOOR);
    return {
      id,
      position: { x: x + ((frame % 75) / 75 - 0.5) * 0.8, y },
      visibility: pick([1, 1, 0.5]),
      tags: chance(0.2) ? ["uniform"] : [],
      acts: chance(0.3) ? ["running"] : [],
      hidingPlace: chance(0.15) ? pick(["locker", "wardrobe"]) : null,
    };
  });
  const { chance, pick } = draw(`frame ${frame}`);
  const noise = {
    position: pick(FLOOR),
    range: pick([5, 12]),
    kind: pick(["footstep", "bottle", "gunshot", undefined]),
    source: pick(["ann", "thief", undefined]),
  };
  const crash = { position: pick(FLOOR), kind: "clock" };
  const report = {
    position: pick(OPEN_FLOOR),
    time: frame * TICK - pick([0, 4]),
    confidence: pick([0.4, 1]),
    target: pick(["spy", undefined]),
  };
  return {
    targets,
    noises: [...(chance(0.02) ? [noise] : []), ...(chance(0.005) ? [crash] : [])],
    objects: frame > 200 ? [{ id: "body", kind: "body", position: draw("body").pick(FLOOR) }] : [],
    reports: chance(0.002) ? [report] : [],
    guards: chance(0.002) ? [{ id: "bob", position: pick(OPEN_FLOOR) }] : [],
  };
}

export const swingsDoor = (frame) => frame % 130 === 50;

/** Plays one frame, with what the game does between frames. */
export function storyFrame(squad, seed, frame, input = storyInput(seed, frame), dt = TICK) {
  if (frame % 170 === 100) earshot.setLight(squad.grid, "lamp", { on: !squad.grid.lights[0].on });
  if (swingsDoor(frame)) earshot.setDoor(squad.grid, "hall", { open: !squad.grid.doors[0].open });
  if (frame % 160 === 40) earshot.setTargetKeys(squad, frame % 320 === 40 ? ["brass"] : []);
  if (frame === 250) earshot.setGuardKeys(squad, "cy", ["brass"]);
  if (frame === 300) earshot.suspendGuard(squad, "cy");
  if (frame === 380) earshot.resumeGuard(squad, "cy");
  const events = earshot.stepSquad(squad, dt, input);
  obeyDoors(squad.grid, events);
  return events;
}
