// A careful survivor: it watches its tracker, keeps out of the monster's way, hides when that comes near, and throws a flare when chased.
import {
  cellAt,
  createDistanceField,
  distance,
  distanceAt,
  type DistanceField,
  flood,
  type Point,
} from "earshot";
import { courseTo, layCourse } from "../../kit/bots/course.js";
import { type Danger, dangerOf } from "../../kit/bots/danger.js";
import { layEscape } from "../../kit/bots/escape.js";
import { isInView } from "../../kit/bots/nearness.js";
import { goOn, isTimeToLook, type Prowling, startProwling, useInPlace } from "../../kit/bots/prowling.js";
import { steer } from "../../kit/bots/steer.js";
import { type Gait, NO_INPUT, type StealthInput } from "../../kit/stealth/input.js";
import { walkerOf } from "../../kit/stealth/prowler.js";
import type { StationView } from "../view.js";

/** It acts on where it last knew the monster to be for so many seconds, and on a chase for so many. */
const MEMORY = { monster: 3, chase: 2.5 };
/** In cells from the monster: it sneaks within the first, makes for a locker within the second, and throws a flare within the third. */
const NEAR = { sneak: 10, hide: 7, flare: 3.5 };
/** The longest dash to a locker, in cells, and the longest stay in one, in seconds. */
const LOCKER = { dash: 5, seconds: 20 };
/** The berth that it gives to a blip or a zombie, in cells, and what it costs to touch one, in cells of walking. */
const BERTH = { monster: 7, zombie: 3, cost: 14 };
/** Seconds without progress until it has lost all fear. */
const PATIENCE = 45;
/** With nothing near, a course is kept until this many cells of it are left. */
const COURSE_LEFT = 6;

interface Mind extends Prowling<StationView> {
  goal: {
    readonly place: Point;
    readonly locks: string;
    readonly field: DistanceField;
    nearest: number;
    nearestAt: number;
  } | null;
  monster: { readonly position: Point; readonly time: number } | null;
  chasedAt: number;
  threwAt: number;
  /** When it got into a locker, or last came out of one. */
  lockerAt: number;
  isRetreating: boolean;
}

export function skilled(seed: number): (view: StationView) => StealthInput {
  const mind: Mind = {
    ...startProwling(seed),
    goal: null,
    monster: null,
    chasedAt: -Infinity,
    threwAt: -Infinity,
    lockerAt: -Infinity,
    isRetreating: false,
  };
  return (view) => {
    const looks = isTimeToLook(mind, view);
    if (looks) noteMonster(mind, view);
    if (view.player.hidingPlace !== null) return waitInLocker(mind, view, looks);
    const throwAt = looks ? look(mind, view) : null;
    if (mind.isRetreating && view.atHand?.verb === "hide") {
      mind.lockerAt = view.time;
      return useInPlace(mind);
    }
    return goOn(mind, view, steer(view, mind.course), throwAt);
  };
}

function noteMonster(mind: Mind, { monster, blips, time }: StationView): void {
  const position = (monster ?? blips.find(({ isLarge }) => isLarge))?.position;
  if (position) mind.monster = { position, time };
  else if (mind.monster && time - mind.monster.time > MEMORY.monster) mind.monster = null;
  if (monster?.state === "pursuing") mind.chasedAt = time;
}

function monsterAway({ monster }: Mind, { player }: StationView): number {
  return monster ? distance(monster.position, player.position) : Infinity;
}

function waitInLocker(mind: Mind, view: StationView, looks: boolean): StealthInput {
  if (looks) mind.lastLook = view;
  mind.isRetreating = false;
  const isDone =
    monsterAway(mind, view) > NEAR.sneak || (view.time - mind.lockerAt > LOCKER.seconds && !view.monster);
  if (looks && isDone) mind.lockerAt = view.time;
  return { ...NO_INPUT, use: looks && isDone };
}

/** Chooses a course and a gait, and returns where to throw a flare, if anywhere. */
function look(mind: Mind, view: StationView): Point | null {
  const { time, monster, player, zombies } = view;
  const { field, nearestAt } = updateGoal(mind, view);
  const away = monsterAway(mind, view);
  const isChased = time - mind.chasedAt < MEMORY.chase && mind.monster !== null;
  const fear = mind.caution * Math.max(0, 1 - (time - nearestAt) / PATIENCE);
  const isLeaving = monster?.state === "fleeing";
  const wantsLocker = away < NEAR.hide && fear > 0 && !isLeaving && time - mind.lockerAt > MEMORY.monster;
  const retreat = wantsLocker ? wayToLocker(mind, view) : null;
  const isPlainSailing =
    away === Infinity && zombies.length === 0 && mind.course.length > COURSE_LEFT && !mind.isRetreating;

  if (retreat) mind.course = retreat;
  else if (isChased) mind.course = layEscape(view, [mind.monster!, ...zombies], field);
  else if (!isPlainSailing) mind.course = layCourse(view, field, dangerIn(mind, view), fear);
  mind.isRetreating = retreat !== null;
  mind.gait = gaitFor(view, isChased, away);
  mind.lastLook = view;

  const throws =
    monster?.state === "pursuing" &&
    away < NEAR.flare &&
    player.flares > 0 &&
    time - mind.threwAt > MEMORY.chase;
  if (throws) mind.threwAt = time;
  return throws ? monster.position : null;
}

/** The way there is worked out again when the errand or the locks change. */
function updateGoal(
  mind: Mind,
  { grid, wanted, hatch, player, time }: StationView,
): NonNullable<Mind["goal"]> {
  const place = wanted?.position ?? hatch;
  const locks = grid.doors.map(({ locked }) => Number(locked)).join("");
  if (!mind.goal || distance(mind.goal.place, place) > 0 || mind.goal.locks !== locks) {
    mind.goal = {
      place,
      locks,
      field: createDistanceField(grid, [place], walkerOf(player)),
      nearest: Infinity,
      nearestAt: time,
    };
    mind.course = [];
  }
  const away = distanceAt(mind.goal.field, player.position);
  if (away < mind.goal.nearest) Object.assign(mind.goal, { nearest: away, nearestAt: time });
  return mind.goal;
}

function gaitFor({ zombies, player }: StationView, isChased: boolean, away: number): Gait {
  if (isChased || zombies.some(({ position }) => distance(position, player.position) < BERTH.zombie))
    return "run";
  return away < NEAR.sneak ? "sneak" : "walk";
}

function dangerIn(mind: Mind, view: StationView): Danger {
  const { grid, monster, zombies, time } = view;
  const before = mind.lastLook ?? view;
  const danger = dangerOf(
    grid,
    monster ? [monster] : [],
    before.monster ? [before.monster] : [],
    time - before.time || 1,
  );
  const giveBerth = (position: Point, berth: number): void => {
    const { cells, costs } = flood(grid, [position], { opensDoors: true, maxCost: berth });
    cells.forEach((cell, i) =>
      danger.set(cell, (danger.get(cell) ?? 0) + BERTH.cost * (1 - costs[i] / berth)),
    );
  };
  if (mind.monster && !monster) giveBerth(mind.monster.position, BERTH.monster);
  for (const { position } of zombies) giveBerth(position, BERTH.zombie);
  return danger;
}

/** The way to a locker close by, if the monster would not see it get there. */
function wayToLocker(mind: Mind, { grid, player, monster, crew }: StationView): Point[] | null {
  const isSeen = (place: Point): boolean => monster !== null && isInView(grid, monster, place);
  if (isSeen(player.position)) return null;
  const threat = mind.monster!.position;
  const lockers = grid.hidingPlaces
    .filter(({ id, position }) => !isSeen(position) && !crew.some(({ hidingPlace }) => hidingPlace === id))
    .filter(({ position }) => distance(position, player.position) < distance(position, threat))
    .map(({ position }) => cellAt(grid, position));
  const reached = flood(grid, [player.position], { ...walkerOf(player), maxCost: LOCKER.dash });
  const scores = reached.cells.map((cell, i) => (lockers.includes(cell) ? reached.costs[i] : Infinity));
  return scores.some(Number.isFinite) ? courseTo(grid, reached, scores) : null;
}
