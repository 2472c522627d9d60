// Doors and lamps are remembered as they were last sensed. A lock is found out by trying the door, or seeing it swing.
import { distance, type Point } from "../../core/point.js";
import type { Noticed } from "../../sense/evidence.js";
import { clarityAt, createEye, type Eye } from "../../sense/sight.js";
import { type Door, isLightMoved, type Light } from "../../space/grid/fittings.js";
import type { Grid } from "../../space/grid/grid.js";
import {
  type FittingStates,
  looksDifferent,
  MOVED,
  OPEN_OR_ON,
  stateOfDoor,
  stateOfLight,
} from "../../space/grid/remembered-grid.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import type { Context } from "../context.js";
import type { Engine } from "../engine.js";

/** In cells. A door is felt from beside it, and from a little further in any direction if nothing is between. */
const FELT = { beside: 1.3, inTheOpen: 2.5 };

export function rememberFittings(context: Context): void {
  const { agent, engine, archetype } = context;
  const { grid } = engine;
  const { doors, lights } = grid;
  if (engine.switched.length === 0 || mistakesOf(context).length === 0) return;
  const range = Math.max(agent.options.sightRange, FELT.inTheOpen);
  let eye: Eye | undefined;
  const isNear = (point: Point, size: number): boolean => distance(agent.position, point) <= range + size;
  const look = (): Eye =>
    (eye ??= createEye(grid, agent.position, agent.facing, agent.options, archetype.lineOfSight));
  const isSensedAt = (point: Point, { radius }: Light): boolean =>
    isNear(point, radius) && isLightSensed(look(), point, radius);
  for (const i of mistakesOf(context)) {
    const door = doors.at(i);
    const lamp = i - doors.length;
    if (
      door
        ? isNear(door.cells[0], door.cells.length) && isDoorSensed(look(), door)
        : isSensedAt(lights[lamp].position, lights[lamp])
    )
      learnFitting(context, i);
    else if (!door && isLightMoved(grid, lamp) && isSensedAt(grid.lightHomes[lamp], lights[lamp]))
      learnLampGone(context, i);
  }
}

/** The empty place of a lamp does not tell whether the lamp is on. */
function learnLampGone({ knowledge }: Context, index: number): void {
  const state = knowledge.fittings[index];
  if (!(state & MOVED)) knowledge.fittings = knowledge.fittings.with(index, state | MOVED);
}

/** Brings `engine.switched` up to date, after a change to the grid. */
export function noteSwitched(engine: Engine): void {
  const { grid, state, switched } = engine;
  const fresh: number[] = [];
  for (let i = 0; i < state.fittings.length; i++) if (looksOtherThan(grid, state.fittings, i)) fresh.push(i);
  engine.switched = [...new Set([...switched, ...fresh])].sort((a, b) => a - b);
}

/** The fittings that would look different from its memory of them. They are listed again only after a change. */
function mistakesOf({
  knowledge: { fittings },
  engine: { grid, switched, mistakes },
}: Context): readonly number[] {
  const known = mistakes.get(fittings);
  if (known?.revision === grid.revision) return known.wrong;
  const wrong = switched.filter((i) => looksOtherThan(grid, fittings, i));
  mistakes.set(fittings, { revision: grid.revision, wrong });
  return wrong;
}

function looksOtherThan(grid: Grid, states: FittingStates, i: number): boolean {
  return looksDifferent(grid, i, states[i], stateOfFitting(grid, i));
}

function stateOfFitting(grid: Grid, index: number): number {
  const { doors } = grid;
  return index < doors.length ? stateOfDoor(doors[index]) : stateOfLight(grid, index - doors.length);
}

function isDoorSensed(eye: Eye, { cells }: Door): boolean {
  return cells.some((cell) => {
    const away = distance(eye.position, cell);
    const isFelt = away <= FELT.beside || (away <= FELT.inTheOpen && canSee(eye.grid, eye.position, cell));
    return isFelt || clarityAt(eye, cell) > 0;
  });
}

/** A lamp that has gone out is as plain to see as one that is lit, and so is its pool of light to one who stands in it. */
function isLightSensed(eye: Eye, position: Point, radius: number): boolean {
  const isInPool = distance(eye.position, position) < Math.min(radius, eye.sight.sightRange);
  return clarityAt(eye, position, 1, 1) > 0 || (isInPool && canSee(eye.grid, eye.position, position));
}

/** Remembers the fitting with this index as it really is. One that has been put right can be noticed again. */
export function learnFitting({ knowledge, engine: { grid } }: Context, index: number): void {
  const door = grid.doors.at(index);
  const light = grid.lights[index - grid.doors.length];
  const state = stateOfFitting(grid, index);
  const changed = knowledge.fittings[index] ^ state;
  if (changed === 0) return;
  knowledge.fittings = knowledge.fittings.with(index, state);
  const { id, shouldBe } = door ?? light;
  const isRight = (state & OPEN_OR_ON) === Number(shouldBe === "open" || shouldBe === "on");
  if (!(changed & OPEN_OR_ON) || !isRight) return;
  const isOther = (old: Noticed): boolean => old.id !== id || old.source !== (door ? "door" : "light");
  knowledge.noticed = knowledge.noticed.filter(isOther);
  knowledge.rounds.chores = knowledge.rounds.chores.filter(isOther);
  if (door) knowledge.openDoors = knowledge.openDoors.filter((old) => old.door !== id);
}
