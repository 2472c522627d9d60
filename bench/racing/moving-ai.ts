// The maps and trips are from N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", 2012.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Grid, InputError, type Point } from "earshot";
import { parseLevel } from "earshot/levels";

export interface Trip {
  readonly from: Point;
  readonly to: Point;
}

export function gridOf(map: string): Grid {
  return parseLevel(read(`${map}.map`), { file: `${map}.map` }).grid;
}

/** The scenarios are sorted by length, so evenly spaced ones run from the shortest to the longest. Another `phase`, from 0 to 1, gives others. */
export function tripsOn(map: string, count: number, phase = 0.5): Trip[] {
  const lines = read(`${map}.map.scen`).trim().split(/\r?\n/).slice(1);
  return Array.from({ length: count }, (_, i) => {
    const fields = lines[Math.floor(((i + phase) * lines.length) / count)].split(/\s+/);
    const [fromX, fromY, toX, toY] = fields.slice(4).map((field) => Number(field) + 0.5);
    return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
  });
}

function read(file: string): string {
  const folder = process.env.EARSHOT_DATA;
  if (folder && existsSync(join(folder, "movingai", file)))
    return readFileSync(join(folder, "movingai", file), "utf8");
  throw new InputError(
    `This benchmark reads movingai/${file} from the folder that EARSHOT_DATA names, but ` +
      `${folder ? `${folder} has no such file` : "that is not set"}. ` +
      "The maps and scenarios are at https://movingai.com/benchmarks/grids.html.",
  );
}
