// A level as a sketch, with as much of it as a text map can hold.
import {
  cellAt,
  centreOf,
  getCell,
  type Grid,
  InputError,
  isInside,
  nearestOpen,
  type Point,
  zonesOf,
} from "earshot";
import { guardsOf, type Level, type LevelGuard, type Marker } from "earshot/levels";
import { createKindOf, isZoneKind, roleOf } from "../../../src/levels/markers/kinds.js";
import { readLegend } from "../../../src/levels/text/legend.js";
import { plain, type Sketch, type Tile } from "./sketch.js";
import { lineOf } from "./write-sketch.js";

/** These are placed first, and so keep a cell that they share. */
const CHIEF_KINDS = ["door", "player", "guard", "exit", "loot"];
/** What an editor gives as an id: Tiled a number, and LDtk a UUID. */
const EDITORS_ID = /^(\d+|[\da-f-]{36})$/;

/** A cell holds one thing, so a marker that is in a wall or on another is left out, and counted. */
export function traceLevel(level: Level): { sketch: Sketch; leftOut: number } {
  const { name, grid } = level;
  const { ambient, tiles } = groundOf(grid);
  const guards = new Map(guardsOf(level).map((guard) => [guard.id, guard]));
  const mentioned = new Set(
    level.markers.flatMap(({ properties }) => Object.values(properties).join().split(",")),
  );
  const rankOf = ({ kind }: Marker): number =>
    CHIEF_KINDS.includes(kind) ? CHIEF_KINDS.indexOf(kind) : CHIEF_KINDS.length + Number(isZoneKind(kind));
  const stops = new Set(
    [...guards.values()].flatMap(({ route = [] }) => route.map((stop) => cellAt(grid, stop))),
  );
  let leftOut = 0;
  for (const marker of level.markers.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const guard = guards.get(marker.id);
    const isPartOfAnother = roleOf(marker.kind) === "route" ? !guard : isFarEnd(grid, marker);
    if (isPartOfAnother) continue;
    const places = isZoneKind(marker.kind) ? freeCellIn(grid, marker, tiles, stops) : placesOf(grid, marker);
    const cells = places.map((place) => cellAt(grid, place));
    const tile = tileOf(grid, marker, guard, mentioned.has(marker.id));
    const fits = places.every((place, i) => isInside(grid, place) && tiles[cells[i]].kind === "floor");
    if (cells.length === 0 || !fits || !isLegal(tile)) leftOut++;
    else for (const cell of cells) tiles[cell] = tile;
  }
  return { sketch: { name, width: grid.width, height: grid.height, ambient, tiles }, leftOut };
}

/** The commonest light is the ambient one. */
function groundOf(grid: Grid): Pick<Sketch, "ambient" | "tiles"> {
  const counts = new Map<number, number>();
  for (let cell = 0; cell < grid.flags.length; cell++) {
    const light = rounded(getCell(grid, centreOf(grid, cell)).light);
    counts.set(light, (counts.get(light) ?? 0) + 1);
  }
  const [ambient] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  const floors = new Map<string, Tile>();
  const tiles = Array.from(grid.flags, (_, cell): Tile => {
    const { terrain, cost, light } = getCell(grid, centreOf(grid, cell));
    if (terrain !== "floor") return plain(terrain === "low" ? "low wall" : "wall");
    if (cost <= 1 && rounded(light) === ambient) return plain("floor");
    const properties = {
      ...(cost > 1 && { cost: rounded(cost) }),
      ...(rounded(light) !== ambient && { light: rounded(light) }),
    };
    const key = JSON.stringify(properties);
    if (!floors.has(key)) floors.set(key, { kind: "floor", properties });
    return floors.get(key)!;
  });
  return { ambient, tiles };
}

function placesOf({ doors, links }: Grid, { id, kind, position }: Marker): readonly Point[] {
  if (roleOf(kind) === "door") return doors.find((door) => door.id === id)?.cells ?? [];
  if (roleOf(kind) === "link")
    return links.filter((link) => link.id === id).flatMap(({ from, to }) => [from, to]);
  return [position];
}

/** In a text map a room is named by any one of its cells, so this is the free one that is nearest to its middle. */
function freeCellIn(grid: Grid, marker: Marker, tiles: readonly Tile[], stops: ReadonlySet<number>): Point[] {
  const isFree = (cell: number): boolean => tiles[cell].kind === "floor" && !stops.has(cell);
  const place = nearestOpen(grid, marker.position, isFree);
  const { x, y, width, height } = marker.bounds;
  return place && isInside({ width, height }, { x: place.x - x, y: place.y - y }) ? [place] : [];
}

function isFarEnd(grid: Grid, { id, kind, position }: Marker): boolean {
  return (
    roleOf(kind) === "link" &&
    grid.links.some(
      (link) =>
        link.id !== id && [link.from, link.to].some((end) => cellAt(grid, end) === cellAt(grid, position)),
    )
  );
}

function tileOf(grid: Grid, marker: Marker, guard: LevelGuard | undefined, isMentioned: boolean): Tile {
  const { id, name } = marker;
  const roomId = isZoneKind(marker.kind) ? roomIdOf(grid, id) : undefined;
  const kind = guard
    ? "guard"
    : marker.kind === "hiding place"
      ? marker.kind
      : marker.kind.replace(/\s+/g, "-");
  const isOwnId = !EDITORS_ID.test(id) && id.replace(/-\d+$/, "") !== kind.replace(" ", "-");
  const isSymbol = /^[^\s:#.]$/u.test(name);
  const isWorkedOut = (property: string): boolean =>
    guard
      ? /^(route|facing)$/i.test(property)
      : roleOf(kind) === "link" && /^(to|needs|one.?way)$/i.test(property);
  const link = roleOf(kind) === "link" ? grid.links.find((each) => each.id === id) : undefined;
  const given = {
    ...Object.fromEntries(Object.entries(marker.properties).filter(([property]) => !isWorkedOut(property))),
    ...(!isZoneKind(kind) && (isOwnId || isMentioned || roleOf(kind) === "link") && { id }),
    ...(roomId && { id: roomId }),
    ...(!isSymbol && { name }),
    ...(link?.needs && { needs: link.needs }),
    // In a text map, a link runs in reading order.
    ...(link?.oneWay && { oneWay: cellAt(grid, link.from) < cellAt(grid, link.to) || "reverse" }),
    ...(guard && guard.facing !== 0 && { facing: rounded((guard.facing * 180) / Math.PI) }),
  };
  const properties = Object.entries(given).flatMap(([property, whole]) => {
    const value = Array.isArray(whole) && whole.every(isScalar) ? whole.join() : whole;
    return isScalar(value) && isLegal({ kind, properties: { [property]: value } }) ? [[property, value]] : [];
  });
  const route = guard?.route?.map((stop) => cellAt(grid, stop));
  return { kind, properties: Object.fromEntries(properties), symbol: isSymbol ? name : undefined, route };
}

/** The markers of one room are numbered, and with those ids each would become a room of its own. */
function roomIdOf(grid: Grid, id: string): string | undefined {
  const ids = zonesOf(grid).map((zone) => zone.id);
  return [id, id.replace(/-\d+$/, "")].find((each) => ids.includes(each));
}

function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === "string"
    ? !/["\n\r]/.test(value)
    : typeof value === "number" || typeof value === "boolean";
}

/** Whether the reader of text maps would take it. */
function isLegal(tile: Tile): boolean {
  try {
    readLegend("", [`x: ${lineOf(tile)}`], 0, createKindOf({}));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A grid keeps 32-bit numbers, in which 0.3 is 0.30000001192. */
function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}
