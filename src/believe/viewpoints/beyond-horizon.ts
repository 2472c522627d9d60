import { distance } from "../../core/point.js";
import { areaAt, areaLabels } from "../../space/grid/areas.js";
import { cellAt, centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import type { Flood } from "../../space/paths/flood.js";
import { forEachRow, type OccupancyMap, slotOf } from "../occupancy/map.js";
import { type GainMap, setGain } from "./information-gain.js";
import { HORIZON, type ScoredViewpoint, scoreOf, type Searcher, type Viewpoint } from "./searcher.js";

/** The share of the far belief that going there is expected to show. */
const FAR_YIELD = 0.1;

/**
 * One candidate for all the belief beyond the horizon. It overwrites the gain map. There is none while a far place is
 * known to be barred.
 */
export function beyondHorizon(
  grid: Grid,
  map: OccupancyMap,
  gains: GainMap,
  searcher: Searcher,
  reached: Flood,
): ScoredViewpoint[] {
  const { position: from, speed, current, spent = [] } = searcher;
  const isFar = ({ position }: Pick<Viewpoint, "position">): boolean =>
    !reached.cells.includes(cellAt(grid, position));
  if (!reached.isCutShort || spent.some((place) => place.isBarred && isFar(place))) return [];
  const { values } = gains;
  for (const cell of reached.cells) setGain(gains, cell, 0);
  grid.hidingPlaces.forEach((place, i) => {
    if (map.hidden[i] === 0) return;
    const cell = cellAt(grid, place.position);
    if (slotOf(grid, map, cell) >= 0 && isFar(place)) setGain(gains, cell, values[cell] + map.hidden[i]);
  });

  const [labels, area] = [areaLabels(grid), areaAt(grid, from)];
  const far = { likeliest: -1, most: 0, sum: 0 };
  forEachRow(grid, map, (first, end) => {
    for (let cell = first; cell < end; cell++) {
      if (labels[cell] !== area) continue;
      far.sum += values[cell];
      if (values[cell] <= far.most) continue;
      far.most = values[cell];
      far.likeliest = cell;
    }
  });
  if (far.likeliest < 0) return [];
  const isOnItsWay = current !== null && current !== undefined && isFar(current);
  const position = isOnItsWay ? current.position : centreOf(grid, far.likeliest);
  const seconds = Math.max(reached.costs.at(-1) ?? HORIZON, distance(from, position)) / speed;
  const gain = far.sum * FAR_YIELD;
  return [{ position, hidingPlace: null, gain, seconds, score: scoreOf(gain, seconds, isOnItsWay) }];
}
