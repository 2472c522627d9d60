// A door that is drawn on a thin wall or beside it cuts a gap in it, so that one line can go all round a room.
import type { Point } from "../../core/point.js";
import { cellAt, flagsAt, OPAQUE, SOLID, type Terrain } from "../../space/grid/cells.js";
import { type Edge, edgeAcross, installEdges } from "../../space/grid/edges.js";
import type { Placement } from "../draft.js";
import { roleOf } from "../markers/kinds.js";
import { middleOf, spansOf } from "../markers/span.js";
import type { Side } from "./thin-walls.js";

type Axis = "x" | "y";

/** A border between cells, for as far as it runs past a door or through it. */
interface Threshold {
  /** The axis along which somebody would cross it. */
  readonly axis: Axis;
  /** From the middle of the door as it was drawn, in cells. */
  readonly distance: number;
  /** The sides that have a thin wall. There are none if it is a gap in a wall already. */
  readonly walled: readonly Side[];
}

/** A door that is at most this thick, in cells, and twice as long, shows which way it faces. */
const THIN_DOOR = 0.5;
/** Distances that differ by less than this, in cells, count as equal. It allows for rough drawing. */
const ROUGHNESS = 0.25;

/** The edges that are left. The doors must be on the map. */
export function cutDoorways(
  terrain: Terrain,
  edges: readonly Edge[],
  placements: readonly Placement[],
): readonly Edge[] {
  const doors = placements.filter(({ marker }) => roleOf(marker.kind) === "door");
  if (edges.length === 0 || doors.length === 0) return edges;
  const bare = { ...terrain, flags: terrain.flags.slice() };
  for (const cell of doors.flatMap((door) => door.cells())) bare.flags[cellAt(bare, cell)] = OPAQUE;
  const plan = { ...bare, edges: installEdges(bare, edges) };
  const keyOf = ({ from, to }: Side): string => `${from.x + to.x} ${from.y + to.y}`;
  const cut = new Set(doors.flatMap((door) => sidesCutBy(plan, door)).map(keyOf));
  return edges.filter((edge) => !cut.has(keyOf(edge)));
}

/** A door cuts the nearest thin wall. One that stands in a gap already leaves the walls on both sides of it whole. */
function sidesCutBy(plan: Terrain, door: Placement): Side[] {
  const all = [...thresholdsOf(plan, door, "x"), ...thresholdsOf(plan, door, "y")];
  const least = Math.min(...all.map(({ distance }) => distance));
  const nearest = all.filter(({ distance }) => distance < least + ROUGHNESS);
  const gaps = nearest.filter(({ walled }) => walled.length === 0);
  return nearest
    .filter(({ axis }) => gaps.length === 0 || gaps.some((gap) => gap.axis === axis))
    .flatMap(({ walled }) => walled);
}

/** The borders across one axis that have a thin wall, or are a gap between two walls. */
function thresholdsOf(plan: Terrain, { cells, outline = cells() }: Placement, axis: Axis): Threshold[] {
  const other = axis === "x" ? "y" : "x";
  const [drawn, centres] = [spansOf(outline), spansOf(cells())];
  const [depth, breadth] = [drawn[axis], drawn[other]].map(({ min, max }) => max - min);
  if (breadth <= THIN_DOOR && depth > 2 * breadth) return [];

  const pointAt = (across: number, along: number): Point =>
    axis === "x" ? { x: across, y: along } : { x: along, y: across };
  const { min: first, max: last } = centres[other];
  const thresholds: Threshold[] = [];
  let isDeadEnd = false;
  for (let border = centres[axis].min - 0.5; border <= centres[axis].max + 0.5; border++) {
    const sideAt = (along: number): Side => ({
      from: pointAt(border - 0.5, along),
      to: pointAt(border + 0.5, along),
    });
    const sides = Array.from({ length: last - first + 1 }, (_, i) => sideAt(first + i)).filter(
      (side) => !(flagsBeside(plan, side) & SOLID),
    );
    isDeadEnd ||= sides.length === 0;
    const walled = sides.filter(({ from, to }) => hasEdge(plan, from, to));
    const hasJamb = (end: number, beyond: number): boolean =>
      (flagsBeside(plan, sideAt(beyond)) & OPAQUE) !== 0 ||
      hasEdge(plan, sideAt(end).from, sideAt(beyond).to);
    if (walled.length > 0 || (hasJamb(first, first - 1) && hasJamb(last, last + 1)))
      thresholds.push({ axis, distance: Math.abs(border - middleOf(drawn[axis])), walled });
  }
  // A door with a wall behind it leads nowhere by that gap.
  return thresholds.filter(({ walled }) => walled.length > 0 || !isDeadEnd);
}

function flagsBeside(plan: Terrain, { from, to }: Side): number {
  return flagsAt(plan, from.x - 0.5, from.y - 0.5) | flagsAt(plan, to.x - 0.5, to.y - 0.5);
}

/** Whether a step between the centres of two neighbouring cells touches a thin wall. */
function hasEdge(plan: Terrain, from: Point, to: Point): boolean {
  return edgeAcross(plan, cellAt(plan, from), to.x - from.x, to.y - from.y) > 0;
}
