import type { MeshLevel } from "earshot/mesh";
import type { Problem } from "earshot/levels";
import type { Island } from "../../../src/mesh/problems/islands.js";
import { drawOver, keyTo, type Meaning, pictureOf, thingsIn } from "./draw-level.js";
import { type StoreyPlan, storeyPlansOf } from "./storey-plans.js";

/** The most characters in the plan of one storey. */
const LARGEST = { columns: 100, rows: 52 };

/** The plan of each storey, and the key to them all. A character is twice as tall as it is wide. */
export function drawStoreys(
  level: MeshLevel,
  islands: readonly Island[],
  problems: readonly Problem[],
  columns: number,
): string[] {
  const { grid, storeys } = level;
  const step = Math.ceil(
    Math.max((2 * grid.width) / Math.min(columns, LARGEST.columns), grid.height / LARGEST.rows),
  );
  const floors: Meaning[] = [];
  islands.forEach(({ cells, isRoof }, i) => {
    for (const cell of cells) floors[cell] = i === 0 ? "floor" : isRoof ? "roof" : "another island";
  });
  const things = thingsIn(level, problems);
  const plans = storeyPlansOf(level);
  const pictures = plans.map((plan) => {
    const { x: left, y: top } = plan.bounds;
    const rows = terrainOf(plan, floors, step);
    for (const [meaning, point] of things.filter(([, point]) => plan.holds(point)))
      drawOver(rows, Math.floor((2 * (point.x - left)) / step), Math.floor((point.y - top) / step), meaning);
    return rows;
  });
  return [
    ...pictures.flatMap((rows, i) => [
      `${plans[i].title}: ${Math.round(storeys[i].area)} m²`,
      ...pictureOf(rows).flatMap((row) => row.trimEnd() || []),
      "",
    ]),
    keyTo(pictures.flat()),
    `Each character is ${step / 2} × ${step} m. The file's x runs to the right.`,
  ];
}

/** A character is floor if floor runs right through it both ways. So a thin wall is drawn, and so is the door in it. */
function terrainOf(plan: StoreyPlan, floors: readonly Meaning[], step: number): Meaning[][] {
  const { width, cells, bounds, pixelsAMetre } = plan;
  const [across, down] = [range((step * pixelsAMetre) / 2), range(step * pixelsAMetre)];
  const rows = range(Math.ceil(bounds.height / step)).map((row) =>
    range(Math.ceil((2 * bounds.width) / step)).map((column): Meaning => {
      const left = bounds.x * pixelsAMetre + column * across.length;
      const top = bounds.y * pixelsAMetre + row * down.length;
      const at = (x: number, y: number): number =>
        left + x < width ? (cells[(top + y) * width + left + x] ?? -1) : -1;
      const through = down.find((y) => across.every((x) => at(x, y) >= 0));
      if (through !== undefined && across.some((x) => down.every((y) => at(x, y) >= 0)))
        return floors[at(0, through)];
      return down.some((y) => across.some((x) => at(x, y) >= 0)) ? "wall or edge" : "nothing";
    }),
  );
  const isFloor = (meaning: Meaning | undefined = "nothing"): boolean =>
    meaning !== "nothing" && meaning !== "wall or edge";
  return rows.map((row, y) =>
    row.map((meaning, x) => {
      const isBesideFloor = [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isFloor(rows[y + dy]?.[x + dx])));
      return meaning === "nothing" && isBesideFloor ? "wall or edge" : meaning;
    }),
  );
}

function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}
