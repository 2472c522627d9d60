// Other ways to search, each as a custom tree on the real squad, so that eyes, legs and the chase are the same.
// Each turns its head as a guard does, by what it knows.
import {
  action,
  type Behavior,
  cellAt,
  centreOf,
  chase,
  createEye,
  distance,
  flood,
  type GuardContext,
  guard,
  inState,
  largestArea,
  likeliestCell,
  patrol,
  type Point,
  randomIndex,
  selector,
  viewOf,
  walkTo,
} from "earshot";
import {
  type Glance,
  type Interest,
  byBelief,
  byTimeUnseen,
  noteView,
  type SeenAt,
  turnHead,
} from "./head.js";

/** Half a second. */
const RECONSIDER_TICKS = 15;
/** In cells: the longest leg of a random walk, and how far the add-and-cull searcher trusts its ears. */
const LONGEST_LEG = 10;
const HEARING_RANGE = 5;
/** In cells. It widens at the target's walking pace. */
const RADIUS = { first: 4, growthASecond: 2, most: 40 };

/** Gives the next place to go, when the last is reached or it is time to reconsider. */
type Policy = (context: GuardContext, legs: number, seenAt: SeenAt) => Point;

interface Manner {
  /** Whether it chooses again twice a second, and not only on arrival. */
  readonly reconsiders?: boolean;
  /** What it turns its head to. By default, whatever has gone unseen for longest. */
  readonly interest?: Interest;
}

interface Roaming {
  goal: Point | null;
  legs: number;
  ticks: number;
  glance: Glance | null;
}

export type Baseline = (truth: () => Point) => Behavior<GuardContext>;

function searchBy(
  policy: Policy,
  { reconsiders = false, interest = byTimeUnseen }: Manner = {},
): Behavior<GuardContext> {
  const seenAt: SeenAt = new Map();
  const roam = action<GuardContext, Roaming>("roam", {
    start: () => ({ goal: null, legs: 0, ticks: 0, glance: null }),
    tick(context, memory) {
      noteView(context, seenAt);
      if (!memory.goal || (reconsiders && ++memory.ticks % RECONSIDER_TICKS === 0))
        memory.goal = policy(context, memory.legs++, seenAt);
      if (walkTo(context, memory.goal, { within: 0.5 }) !== "running") memory.goal = null;
      memory.glance = turnHead(context, memory.glance, interest, seenAt);
      return "running";
    },
  });
  const isHunting = ({ knowledge }: GuardContext): boolean =>
    knowledge.tracks.some((track) => track.isHunted);
  return selector(chase(), inState("search", guard("a hunt is on", isHunting, roam)), patrol());
}

function randomPlace({ grid, guard: { random } }: GuardContext, from: Point, furthest: number): Point {
  const { cells } = flood(grid, [from], { maxCost: furthest });
  return centreOf(grid, cells[randomIndex(random, cells.length)]);
}

const randomWalk: Baseline = () =>
  searchBy((context) => randomPlace(context, context.guard.position, LONGEST_LEG));

/** The last known position, then random places in a circle round it that widens. */
const growingRadius: Baseline = () =>
  searchBy((context, legs) => {
    const { lastKnown, spottedAt } = context.knowledge.tracks[0];
    const radius = RADIUS.first + RADIUS.growthASecond * (context.time - spottedAt);
    return legs === 0 ? lastKnown : randomPlace(context, lastKnown, Math.min(radius, RADIUS.most));
  });

/** The last known position, then the nearest of the cells that the squad has not seen for longest. It moves on once it sees that cell. */
const leastRecentlySeen: Baseline = () =>
  searchBy(
    ({ grid, guard: self, knowledge }, _legs, seenAt) => {
      const { lastKnown, spottedAt } = knowledge.tracks[0];
      const lastLook = (cell: number): number => Math.max(spottedAt, seenAt.get(cell) ?? -Infinity);
      if (lastLook(cellAt(grid, lastKnown)) === spottedAt) return lastKnown;
      const { cells } = flood(grid, [self.position], { maxCost: RADIUS.most });
      return centreOf(
        grid,
        cells.reduce((best, cell) => (lastLook(cell) < lastLook(best) ? cell : best)),
      );
    },
    { reconsiders: true },
  );

/**
 * One map for sight and one for hearing. Each is emptied where that sense finds nothing, and what was
 * there is shared out over the rest; the two are added and divided by the maximum. There is no motion step.
 */
const addAndCull: Baseline = () => {
  let [places, chances, since]: [Point[], number[], number] = [[], [], NaN];
  return searchBy(
    ({ grid, guard: self, knowledge }) => {
      const { lastKnown, spottedAt } = knowledge.tracks[0];
      if (since !== spottedAt) {
        if (places.length === 0) places = largestArea(grid).map((cell) => centreOf(grid, cell));
        chances = places.map((place) => Number(cellAt(grid, place) === cellAt(grid, lastKnown)));
        since = spottedAt;
      }
      const seen = new Set(viewOf(createEye(grid, self.position, self.facing, self.options)).cells);
      const away = places.map((place) => distance(place, self.position));
      const bySight = cull(chances, (i) => seen.has(cellAt(grid, places[i])));
      const byEar = cull(chances, (i) => away[i] < HEARING_RANGE);
      const summed = bySight.map((chance, i) => chance + byEar[i]);
      // Of equally likely cells, it takes the nearest.
      const best = summed.reduce(
        (a, chance, i) => (chance > summed[a] || (chance === summed[a] && away[i] < away[a]) ? i : a),
        0,
      );
      chances = summed.map((chance) => chance / summed[best]);
      return places[best];
    },
    { reconsiders: true },
  );
};

function cull(chances: readonly number[], isCulled: (index: number) => boolean): number[] {
  const culled = chances.filter((_, i) => isCulled(i));
  const share = culled.reduce((a, b) => a + b, 0) / (chances.length - culled.length);
  return chances.map((chance, i) => (isCulled(i) ? 0 : chance + share));
}

/** The squad's own belief, but walking to its single likeliest cell and not turning back before it is there. */
const likeliest: Baseline = () =>
  searchBy(({ grid, knowledge }) => centreOf(grid, likeliestCell(grid, knowledge.tracks[0].belief)), {
    interest: byBelief,
  });

const cheat: Baseline = (truth) => searchBy(truth, { reconsiders: true });

/** For those that never read the squad's belief: it stays in one cell, which saves time and changes nothing. */
const NO_BELIEF = { targetWalkSpeed: 0, fleeDistance: 1, footstepRange: 0 };

export const BASELINES = {
  "Random walk": { baseline: randomWalk, options: NO_BELIEF },
  "Last known position, then a growing radius": { baseline: growingRadius, options: NO_BELIEF },
  "Add and cull, with no motion step": { baseline: addAndCull, options: NO_BELIEF },
  "Least recently seen": { baseline: leastRecentlySeen, options: NO_BELIEF },
  "Earshot's belief, likeliest cell": { baseline: likeliest },
  Cheating: { baseline: cheat, options: NO_BELIEF },
};
