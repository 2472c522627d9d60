import { edgesOf, type Grid, type Point } from "earshot";
import { guardsOf, type Level, type Problem } from "earshot/levels";
import { type Role, roleOf } from "../../../src/levels/markers/kinds.js";
import { isInside, OPAQUE, SOLID } from "../../../src/space/grid/cells.js";
import { withThinWalls } from "./draw-thin-walls.js";

export type Meaning =
  | Role
  | "wall"
  | "low wall"
  | "beside a thin wall"
  | "floor"
  | "nothing"
  | "roof"
  | "another island"
  | "wall or edge"
  | "one-way link's end"
  | "other marker"
  | "problem";

/** A text map's characters, where it has them. Each is drawn over those before it. */
const CHARACTERS: Readonly<Record<Meaning, string>> = {
  nothing: " ",
  floor: ".",
  roof: "^",
  "another island": ":",
  "wall or edge": "#",
  "beside a thin wall": "%",
  wall: "#",
  "low wall": "=",
  route: "o",
  "other marker": "?",
  door: "+",
  light: "*",
  link: ">",
  "one-way link's end": "<",
  "hiding place": "H",
  loot: "$",
  exit: "E",
  guard: "G",
  player: "P",
  problem: "!",
};
const ORDER = Object.keys(CHARACTERS) as Meaning[];
const MOST_ROWS = 200;

/** The picture and its key. A level that would not fit is drawn with several cells to a character. */
export function drawLevel(
  level: Level,
  blockedCells: number,
  problems: readonly Problem[],
  columns: number,
): string[] {
  const { grid } = level;
  const step = Math.ceil(Math.max(grid.width / columns, grid.height / MOST_ROWS));
  const usual = blockedCells / grid.flags.length;
  const rows = Array.from({ length: Math.ceil(grid.height / step) }, (_, y) =>
    Array.from({ length: Math.ceil(grid.width / step) }, (_, x) =>
      terrainOf(grid, x * step, y * step, step, usual),
    ),
  );
  // Thin walls are drawn between the cells if there is room, and otherwise on the cell to the left or above.
  const isSpaced = grid.edges !== null && 2 * grid.width - 1 <= columns && 2 * grid.height - 1 <= MOST_ROWS;
  const beside = (isSpaced ? [] : edgesOf(grid)).map(({ from }): [Meaning, Point] => [
    "beside a thin wall",
    from,
  ]);
  for (const [meaning, point] of [...beside, ...thingsIn(level, problems)]) {
    if (isInside(grid, point))
      drawOver(rows, Math.floor(point.x / step), Math.floor(point.y / step), meaning);
  }

  const picture = pictureOf(rows);
  const spaced = isSpaced ? withThinWalls(grid, picture) : null;
  return [
    ...(spaced?.rows ?? picture),
    "",
    keyTo(rows),
    ...(spaced ? [spaced.key] : []),
    ...(step > 1 ? [`Each character is ${step} × ${step} cells.`] : []),
  ];
}

/** A place outside the picture is left out. */
export function drawOver(rows: Meaning[][], x: number, y: number, meaning: Meaning): void {
  const under = rows[y]?.[x];
  if (under && ORDER.indexOf(meaning) > ORDER.indexOf(under)) rows[y][x] = meaning;
}

export function pictureOf(rows: readonly Meaning[][]): string[] {
  return rows.map((row) => row.map((meaning) => CHARACTERS[meaning]).join(""));
}

export function keyTo(rows: readonly Meaning[][]): string {
  const drawn = new Set(rows.flat());
  return ORDER.filter((meaning) => meaning !== "nothing" && drawn.has(meaning))
    .map((meaning) => `${CHARACTERS[meaning]} ${meaning}`)
    .join("   ");
}

export function thingsIn(level: Level, problems: readonly Problem[]): [Meaning, Point][] {
  const as = (meaning: Meaning, points: readonly Point[]) =>
    points.map((point): [Meaning, Point] => [meaning, point]);
  return [
    ...level.markers.flatMap(({ kind, position }) => as(roleOf(kind) ?? "other marker", [position])),
    ...guardsOf(level).flatMap(({ position, route = [] }) => [
      ...as("route", route),
      ...as("guard", [position]),
    ]),
    ...level.grid.doors.flatMap(({ cells }) => as("door", cells)),
    ...level.grid.links.flatMap(({ from, to, oneWay }) => [
      ...as("link", [from]),
      ...as(oneWay ? "one-way link's end" : "link", [to]),
    ]),
    ...problems.flatMap(({ position }) => as("problem", position ? [position] : [])),
  ];
}

/** A square is blocked if it has the `usual` share of blocked cells, which keeps thin walls and narrow tunnels alike. */
function terrainOf(
  { width, height, flags }: Grid,
  left: number,
  top: number,
  side: number,
  usual: number,
): Meaning {
  const [right, bottom] = [Math.min(left + side, width), Math.min(top + side, height)];
  let [walls, low] = [0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (!(flags[y * width + x] & SOLID)) continue;
      if (flags[y * width + x] & OPAQUE) walls++;
      else low++;
    }
  }
  if (walls + low < Math.max(1, usual * (right - left) * (bottom - top))) return "floor";
  return walls >= low ? "wall" : "low wall";
}
