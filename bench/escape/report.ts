// How many fleeing players get out of a house with two exits, past three guards with roles and without.
import {
  bearing,
  centreOf,
  createRandom,
  createSquad,
  distance,
  fieldOfView,
  flood,
  type Grid,
  largestArea,
  type Noise,
  type Point,
  type Random,
  randomIndex,
  stepSquad,
} from "earshot";
import { announce } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { generateHouse } from "../search/house.js";
import { createRunner, stepRunner } from "./runner.js";

const DT = 1 / 30;
const LONGEST_SECONDS = 60;
/** In cells: a guard catches the player, and the player is out, from this near. */
const REACH = { guard: 0.8, exit: 0.5 };
/** In cells: how far from the first guard the player starts. It starts at least `fromExits` from both exits. */
const START = { nearest: 5, furthest: 10, fromExits: 12 };
/** In cells from the first guard, where the other two are posted. */
const POSTINGS = { "Posted about the house": Infinity, "Standing together": 3 };
const LEAST_REDUCTION = 1 / 3;

interface Scene {
  readonly grid: Grid;
  readonly exits: readonly Point[];
  readonly posts: readonly Point[];
  readonly start: Point;
}

type Outcome = "out" | "caught" | "trapped";

export function benchEscape({ count = 1000, seed = FIRST_REPORTED_SEED }: Flags): boolean {
  console.log(`Players, %. ${count} paired episodes a row, each in its own house, from seed ${seed}.`);
  const rows = Object.entries(POSTINGS).map(([posting, spread]) => {
    const [without, withRoles]: Outcome[][] = [[], []];
    for (let next = seed; without.length < count; next++) {
      const scene = sceneFor(next, spread);
      if (!scene) continue;
      without.push(play(scene, next, false));
      withRoles.push(play(scene, next, true));
    }
    const share = (outcomes: readonly Outcome[], which: Outcome): number =>
      Math.round((1000 * outcomes.filter((outcome) => outcome === which).length) / count) / 10;
    return {
      posting,
      "out, no roles": share(without, "out"),
      "out, roles": share(withRoles, "out"),
      "caught, no roles": share(without, "caught"),
      "caught, roles": share(withRoles, "caught"),
    };
  });
  console.table(rows);
  return announce(
    rows.map((row) => {
      const reduction = 1 - row["out, roles"] / row["out, no roles"];
      return [
        `${row.posting}: a third fewer get out: ${(100 * reduction).toFixed(0)}%`,
        reduction >= LEAST_REDUCTION,
      ];
    }),
  );
}

/** The exits are in the west and east outer walls. Null if the player has nowhere to start. */
function sceneFor(seed: number, spread: number): Scene | null {
  const grid = generateHouse(seed);
  const random = createRandom(seed, "escape");
  const floor = largestArea(grid).map((cell) => centreOf(grid, cell));
  const exits = [1.5, grid.width - 1.5].map((x) =>
    pick(
      random,
      floor.filter((place) => place.x === x),
    ),
  );
  const post = pick(random, floor);
  const start = pick(
    random,
    fieldOfView(grid, post, START.furthest)
      .filter((cell) => grid.flags[cell] === 0)
      .map((cell) => centreOf(grid, cell))
      .filter((place) => distance(place, post) >= START.nearest)
      .filter((place) => exits.every((exit) => exit && distance(exit, place) >= START.fromExits)),
  );
  if (!start) return null;
  const near = flood(grid, [post], { maxCost: Math.min(spread, grid.flags.length) }).cells;
  const others = [1, 2].map(() => centreOf(grid, pick(random, near)));
  return { grid, exits, posts: [post, ...others], start };
}

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomIndex(random, Math.max(1, items.length))];
}

function play({ grid, exits, posts, start }: Scene, seed: number, roles: boolean): Outcome {
  const guards = posts.map((position) => ({ position, facing: bearing(position, start) }));
  const squad = createSquad(grid, { seed, guards, exits, roles });
  const runner = createRunner(start);
  let isSpotted = false;
  while (squad.time < LONGEST_SECONDS) {
    const noises: Noise[] = isSpotted ? stepRunner(grid, runner, exits, squad.guards, DT) : [];
    const { position } = runner.route;
    const events = stepSquad(squad, DT, { targets: [{ id: "player", position }], noises });
    isSpotted ||= events.some(({ type }) => type === "spotted");
    if (squad.guards.some((guard) => distance(guard.position, position) < REACH.guard)) return "caught";
    if (exits.some((exit) => distance(exit, position) < REACH.exit)) return "out";
  }
  return "trapped";
}
