// Markers of kind "zone" or "room" become the grid's zones. A game may have such markers for a purpose of its own, so
// one that cannot be a zone is passed over, and is never refused.
import { cellAt, isInside } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { findRooms } from "../../space/zones/find-rooms.js";
import { DOORWAY, floorPlanOf, spreadLabels } from "../../space/zones/floor-plan.js";
import { blocksOf, clipBounds, nameFromId } from "../../space/zones/install-zones.js";
import type { Bounds, ZoneSpec } from "../../space/zones/zoning.js";
import type { Placement } from "../draft.js";
import { isZoneKind } from "../markers/kinds.js";
import type { Marker } from "../level.js";
import { MOST_CROSSINGS } from "../limits.js";
import { propertyOf } from "../markers/properties.js";
import { crossingsOf, runsIn } from "../walls/rasterize.js";
import { isDecimal } from "../markers/words.js";

/** The markers that share a name and a storey. */
interface Group extends Required<Pick<ZoneSpec, "id" | "name" | "storey" | "needs">> {
  readonly placements: Placement[];
}

export function readZones(grid: Grid, placements: readonly Placement[]): ZoneSpec[] {
  const groups = groupMarkers(placements);
  const rooms = growRooms(grid, groups);
  let crossings = 0;
  function blocksUnder({ marker, outline = [] }: Placement): Bounds[] {
    const shape = { corners: outline, closed: true };
    // Beyond the limit that walls have too, a shape counts as its box.
    const isBox = isUpright(outline) || (crossings += crossingsOf(shape)) > MOST_CROSSINGS;
    const blocks = isBox
      ? [marker.bounds]
      : runsIn(shape).map(({ y, first, count }) => ({ x: first, y, width: count, height: 1 }));
    return blocks.flatMap((block) => clipBounds(grid, block) ?? []);
  }
  return groups.flatMap(({ placements, ...zone }, i) => {
    const shapes = placements.filter(({ marker }) => !isOneCell(marker));
    const bounds = [...shapes.flatMap(blocksUnder), ...blocksOf(grid, rooms[i])];
    return bounds.length > 0 ? [{ ...zone, bounds }] : [];
  });
}

function groupMarkers(placements: readonly Placement[]): Group[] {
  const groups = new Map<string, Group>();
  const ids = new Set<string>();
  for (const placement of placements) {
    const { marker, statedId } = placement;
    if (!isZoneKind(marker.kind) || (marker.points.length > 0 && !marker.closed)) continue;
    const storey = storeyOf(marker);
    const pass = propertyOf(marker, "needs");
    const needs = (typeof pass === "string" && pass.trim()) || null;
    // With no name of its own, a marker in a text map is called by its character, and one in Tiled may be called "Room".
    const isNameless = isZoneKind(marker.name) || (statedId !== undefined && /^.$/u.test(marker.name));
    const title =
      (isNameless ? "" : marker.name.trim()) ||
      statedId ||
      (storey === null ? (needs ?? "") : storeyTitle(storey));
    if (title === "") continue;
    const key = JSON.stringify([statedId ?? title, storey, needs]);
    if (!groups.has(key)) {
      let id = statedId ?? title;
      for (let copy = 2; ids.has(id); copy++) id = `${statedId ?? title}-${copy}`;
      ids.add(id);
      const called = propertyOf(marker, "called");
      const name = typeof called === "string" ? called.trim() : nameFromId(title);
      groups.set(key, { id, name, storey, needs, placements: [] });
    }
    groups.get(key)!.placements.push(placement);
  }
  return [...groups.values()];
}

function storeyOf(marker: Marker): number | string | null {
  const value = propertyOf(marker, "storey");
  const storey = typeof value === "string" && isDecimal(value.trim()) ? Number(value) : value;
  if (typeof storey === "string") return storey.trim();
  return typeof storey === "number" && Number.isFinite(storey) ? storey : null;
}

function storeyTitle(storey: number | string): string {
  return typeof storey === "number" ? `storey ${storey}` : storey;
}

function isOneCell({ bounds }: Marker): boolean {
  return bounds.width === 1 && bounds.height === 1;
}

function isUpright(outline: NonNullable<Placement["outline"]>): boolean {
  return (
    outline.length === 4 &&
    outline.every(({ x, y }, i) => x === outline[(i + 1) % 4].x || y === outline[(i + 1) % 4].y)
  );
}

/** For each group, the cells that its markers of one cell name: first their own rooms, and then on as far as the doors. */
function growRooms(grid: Grid, groups: readonly Group[]): number[][] {
  const cells = groups.map((): number[] => []);
  const seeds = groups.flatMap(({ placements }, i) =>
    placements
      .filter(({ marker }) => isOneCell(marker) && isInside(grid, marker.position))
      .map(({ marker }) => ({ cell: cellAt(grid, marker.position), label: i + 1 })),
  );
  if (seeds.length === 0) return cells;
  const plan = floorPlanOf(grid);
  const { flags } = plan;
  const rooms = findRooms(plan).labels;
  const labels = new Int32Array(flags.length);
  for (const { cell, label } of seeds) if (rooms[cell] !== 0) labels[cell] = label;
  spreadLabels(plan, labels, (from, to) => rooms[from] === rooms[to] && flags[to] !== DOORWAY);
  spreadLabels(plan, labels, (_, to) => rooms[to] !== 0 && flags[to] !== DOORWAY);
  spreadLabels(plan, labels, (_, to) => flags[to] === DOORWAY);
  labels.forEach((label, cell) => label > 0 && cells[label - 1].push(cell));
  return cells;
}
