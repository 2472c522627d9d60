// Door utility on a grid. A "door" is any way out of a zone: a door, an opening, a stair or a vent.
import { findById } from "../../core/checks.js";
import { distance, type Point } from "../../core/point.js";
import { cellAt, centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { createWalkLengths, shortestWalk, type WalkLengths } from "../../space/paths/walk-lengths.js";
import { canTake } from "../../space/paths/passes.js";
import { canOpen } from "../../space/paths/walker.js";
import { type ZoneExit, zoneExits } from "../../space/zones/exits.js";
import { zoneAt, zonesOf } from "../../space/zones/zones.js";
import { quarryOf, walkerOf } from "../../world/index.js";
import {
  CLOSENESS_UNIT,
  type DoorState,
  pickDoor,
  scoreDoor,
  traceDoorChoice,
  type WeightsByState,
} from "../predator/door-utility.js";
import type { MonsterContext } from "./state.js";

/**
 * How much each fact about a door adds to that door's score, in one of a monster's states. A negative weight makes the
 * monster avoid such doors.
 */
export interface MonsterDoorWeights {
  /** Added for every 10 cells by which the door leads nearer to the place that the monster seeks or avoids. */
  readonly closeness: number;
  /** Multiplied by the chance that the prey is in the zone behind the door. */
  readonly faceToFace: number;
  /** Added for each second of the walk to the door's far side, counted at 3 cells a second. */
  readonly seconds: number;
  /** Added if the door leads back to the zone that the monster came from. */
  readonly goingBack: number;
  /** Added if prey that the monster sees stands between the monster and the door. */
  readonly playerBetween: number;
  /** Added if the zone behind the door has no other exit. */
  readonly deadEnd: number;
  /** Added if the door is a link, such as a vent or a staircase. */
  readonly link: number;
}

export type Weights = WeightsByState<MonsterDoorWeights>;

/**
 * The default weights with which a monster scores doors, for each state except `pursuing`. Change any of them with
 * `monsterKind({ doorWeights: { fleeing: { link: 2 } } })`.
 *
 * A "door" is any exit from a zone: a door, an opening, a staircase or a vent. The monster scores each door that it
 * fits through, can open, and that leads in the direction it wants. It adds a random amount of up to `doorJitter` to
 * each score, and takes the best. A wandering monster takes no door that its prey is probably behind.
 *
 * Only doors within a walk of 24 cells are scored. When the monster seeks a place, that place must also be within a
 * walk of 40 cells of the door. If no door qualifies, the monster takes the shortest path to the place.
 */
export const MONSTER_DOOR_WEIGHTS: Weights = {
  searching: {
    closeness: 1,
    faceToFace: 0.3,
    seconds: -0.3,
    goingBack: -0.1,
    playerBetween: 0,
    deadEnd: -0.1,
    link: 0.2,
  },
  stalking: {
    closeness: 1,
    faceToFace: -0.3,
    seconds: -0.3,
    goingBack: -0.1,
    playerBetween: 0,
    deadEnd: -0.1,
    link: 0.2,
  },
  wandering: {
    closeness: -0.5,
    faceToFace: -3,
    seconds: -0.05,
    goingBack: -0.6,
    playerBetween: -1,
    deadEnd: -0.1,
    link: 0,
  },
  fleeing: {
    closeness: -1.5,
    faceToFace: -1,
    seconds: -0.3,
    goingBack: -0.3,
    playerBetween: -3,
    deadEnd: -0.6,
    link: 0.5,
  },
};

/** In cells: how far off a door is considered, and how far from a door the aim is measured. This bounds the work. */
const HORIZON = { door: 24, aim: 40 };
/** Time is counted at this pace. At its own, a slow monster would always prefer the nearest door. */
const USUAL_SPEED = 3;
/** A door is no use to it if the walk to the far side is this many cells longer than the way through. */
const DETOUR = 3;
/** Prey is in the way if passing it would add less than this many cells to the walk. */
const IN_THE_WAY = 1.5;
/** A body that is within this many cells of one side of a door is at that side. */
const DOORSTEP = 2;

/** The walk to the aim from the monster, and from each side of a door. */
interface Walks {
  readonly here: number;
  readonly near: number;
  readonly far: number;
}

/** Taking only such doors, it never turns back through the one that it has just passed. */
export const leadsCloser: DoorQuestion["accepts"] = (_context, _exit, { here, near, far }) =>
  far < Math.min(here, near);

/** Among several threats, the one that it runs from may change at each step. So it does not turn back in a doorway. */
export const leadsAway: DoorQuestion["accepts"] = ({ agent }, exit, { here, near, far }) =>
  far > Math.max(here, near) && !(exit.to === agent.memory.cameFrom && isBeside(agent, exit.position));

/** Whether the monster is at one side of a door. */
export function isBeside({ position, options }: MonsterContext["agent"], side: Point): boolean {
  return distance(position, side) < DOORSTEP + options.radius;
}

export interface DoorQuestion {
  readonly state: DoorState;
  readonly weights: Weights;
  /** The place that `closeness` is measured to. */
  readonly aim: Point;
  readonly accepts?: (context: MonsterContext, exit: ZoneExit, walks: Walks) => boolean;
}

/** The ways out of its zone that it has the pass and the key for, as it remembers the doors. Some may be too narrow. */
export function exitsOf(context: MonsterContext): ZoneExit[] {
  const { grid, agent } = context;
  const { zone } = agent.memory;
  // A saved zone may have gone in a patch.
  if (!zonesOf(grid).some(({ id }) => id === zone)) return [];
  const walker = walkerOf(context);
  return zoneExits(grid, zone!).filter(({ door, link }) =>
    link === null
      ? grid.doors.every((each) => each.id !== door || each.open || canOpen(each, walker))
      : canTake(findById("link", grid.links, link), walker),
  );
}

/** The best way out of its zone that it fits through and can open, as it remembers the doors. */
export function chooseDoor(context: MonsterContext, question: DoorQuestion): ZoneExit | null {
  const { grid, agent, trace } = context;
  const { state, weights, aim, accepts = () => true } = question;
  const exits = exitsOf(context).filter(({ position }) => distance(position, agent.position) <= HORIZON.door);
  if (exits.length === 0 || zoneAt(grid, agent.position) === null) return null;
  const isAvoiding = weights[state].closeness < 0;
  const walker = walkerOf(context);
  const walkTo = walksFrom(grid, agent.position, { ...walker, maxCost: HORIZON.door });
  const remoteness = remotenessFrom(grid, aim);
  const walkToAim = isAvoiding
    ? (place: Point) => remoteness(cellAt(grid, place))
    : walksFrom(grid, aim, { ...walker, maxCost: HORIZON.aim, reverse: true });
  const usable = exits.filter((exit) => {
    const through =
      grid.links.find(({ id }) => id === exit.link)?.length ?? distance(exit.position, exit.beyond);
    return (
      walkTo(exit.beyond) < walkTo(exit.position) + through + DETOUR &&
      walkToAim(exit.beyond) < Infinity &&
      accepts(context, exit, {
        here: walkToAim(agent.position),
        near: walkToAim(exit.position),
        far: walkToAim(exit.beyond),
      })
    );
  });
  const scored = usable.map((exit, i) => {
    const factors = {
      closeness: -Math.min(HORIZON.aim, walkToAim(exit.beyond)) / CLOSENESS_UNIT,
      seconds: walkTo(exit.beyond) / USUAL_SPEED,
      ...factorsOf(context, exit),
    };
    return scoreDoor(`${i}`, factors, weights[state], () => nameOf(grid, exit), trace);
  });
  const picked = pickDoor(scored, state, null, agent.options.doorJitter, agent.random);
  const chosen = usable[picked.findIndex(({ isChosen }) => isChosen)] ?? null;
  if (chosen && trace) traceDoorChoice(trace, nameOf(grid, chosen), usable.length);
  return chosen;
}

function factorsOf(
  context: MonsterContext,
  { to, position, link }: ZoneExit,
): Omit<MonsterDoorWeights, "closeness" | "seconds"> {
  const { grid, agent } = context;
  const prey = quarryOf(context)?.lastKnown;
  const detour =
    prey && distance(agent.position, prey) + distance(prey, position) - distance(agent.position, position);
  return {
    faceToFace: agent.memory.chances.find(({ zone }) => zone === to)?.chance ?? 0,
    goingBack: Number(to === agent.memory.cameFrom),
    playerBetween: Number(detour !== undefined && detour < IN_THE_WAY),
    deadEnd: Number(to !== null && zoneExits(grid, to).length === 1),
    link: Number(link !== null),
  };
}

/**
 * How far each cell is from a threat, which may be able to go where the monster cannot. Beyond the horizon, the straight
 * distance is added, so that two far cells still differ and a fleeing monster does not swing between them.
 */
export function remotenessFrom(grid: Grid, threat: Point): (cell: number) => number {
  const walks = createWalkLengths(threat, { opensDoors: true, maxCost: HORIZON.aim });
  return (cell) => {
    const walk = shortestWalk(grid, walks, [cell]);
    return walk < Infinity ? walk : HORIZON.aim + distance(centreOf(grid, cell), threat);
  };
}

/** The length of the walk to each place, which is Infinity beyond `maxCost`. */
function walksFrom(grid: Grid, source: Point, options: WalkLengths["options"]): (place: Point) => number {
  const walks = createWalkLengths(source, options);
  return (place) => shortestWalk(grid, walks, [cellAt(grid, place)]);
}

function nameOf(grid: Grid, { to, door, link }: ZoneExit): string {
  const way = link === null ? (door === null ? "the way" : "the door") : "the passage";
  return `${way} to ${zonesOf(grid).find(({ id }) => id === to)?.name ?? "the open"}`;
}
