// What the report's maps are drawn on. A flat level is one sheet, and a 3D level has one for each storey.
import { cellAt, edgesOf, endsOfEdge, type Grid, type Point } from "earshot";
import type { Bounds, Level } from "earshot/levels";
import type { MeshLevel } from "earshot/mesh";
import { OPAQUE, SHUT, SOLID } from "../../../../src/space/grid/cells.js";
import { boxRound } from "../../../../src/space/zones/install-zones.js";
import { type Heat, isReachable } from "./heat.js";
import { type Html, html } from "./html.js";
import { outlineOf } from "./outline.js";

export interface Sheet {
  /** A flat level's has none. */
  readonly title?: string;
  readonly bounds: Bounds;
  /** Set if `paint` draws in pixels that are smaller than a cell. */
  readonly pixelsAMetre?: number;
  /** Its walls, floor and doors. */
  readonly terrain: Html;
  readonly holds: (point: Point) => boolean;
  /** A path of this class that covers those of the sheet's cells that pass the test. */
  readonly paint: (style: string, covers: (cell: number) => boolean) => Html;
}

/** A storey is drawn in this many blocks at most, which keeps the thin walls of a level of 128 m. */
const MOST_BLOCKS = 512;

export async function sheetsOf(level: Level, heat: Heat): Promise<Sheet[]> {
  return level.grid.space ? storeySheets(level as MeshLevel, heat) : [flatSheet(level.grid)];
}

function flatSheet(grid: Grid): Sheet {
  const { width, height, flags } = grid;
  const paint: Sheet["paint"] = (style, covers) =>
    html`<path class="${style}" d="${outlineOf(grid, covers)}" />`;
  const terrain = html`<rect class="wall" width="${width}" height="${height}" />
    ${paint("floor", (cell) => !(flags[cell] & SOLID))}
    ${paint("low", (cell) => (flags[cell] & (SOLID | OPAQUE)) === SOLID)}
    ${paint("door", (cell) => (flags[cell] & SHUT) !== 0)} ${thinWalls(grid)}`;
  return { bounds: { x: 0, y: 0, width, height }, terrain, holds: () => true, paint };
}

/** A storey that the player cannot reach is left out. The rest are equally wide, so that they line up at one scale. */
async function storeySheets(level: MeshLevel, heat: Heat): Promise<Sheet[]> {
  const { storeyPlansOf } = await import("../../level/storey-plans.js");
  const { grid } = level;
  const reachable = grid.flags.map((_, cell) => Number(isReachable(heat, cell)));
  const doors = new Set(grid.doors.flatMap(({ cells }) => cells.map((centre) => cellAt(grid, centre))));
  const plans = storeyPlansOf(level, (cell) => reachable[cell] === 1).filter(({ cells }) =>
    cells.some((cell) => reachable[cell]),
  );
  const { x, width } = boxRound(plans.map((plan) => plan.bounds));
  return plans.map((plan) => {
    const { title, cells, holds, pixelsAMetre } = plan;
    const bounds = { ...plan.bounds, x, width };
    const paint: Sheet["paint"] = (style, covers) => {
      const path = outlineOf(plan, (pixel) => cells[pixel] >= 0 && covers(cells[pixel]), MOST_BLOCKS);
      return html`<path class="${style}" transform="scale(${1 / pixelsAMetre})" d="${path}" />`;
    };
    const terrain = html`<rect
        class="wall"
        x="${bounds.x}"
        y="${bounds.y}"
        width="${bounds.width}"
        height="${bounds.height}"
      />
      ${paint("floor", (cell) => reachable[cell] === 1)} ${paint("low", (cell) => reachable[cell] === 0)}
      ${paint("door", (cell) => doors.has(cell))}`;
    return { title, bounds, pixelsAMetre, terrain, holds, paint };
  });
}

function thinWalls(grid: Grid): Html[] {
  const edges = edgesOf(grid);
  return [...new Set(edges.map(({ kind }) => kind))].map((kind) => {
    const lines = edges
      .filter((edge) => edge.kind === kind)
      .map(endsOfEdge)
      .map(([start, end]) => `M${start.x} ${start.y}L${end.x} ${end.y}`);
    return html`<path class="thin thin-${kind}" d="${lines.join("")}" />`;
  });
}
