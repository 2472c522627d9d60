// How sound spreads on a layered level: along the floor, through the air to a balcony, and muffled through walls and
// floors. As in Theta*, each cell beside one that the listener has a free line to is tested for a free line of its own.
import { distance, type Point } from "../../core/point.js";
import type { Grid } from "../grid/grid.js";
import { type Frontier, improves, offer } from "../paths/frontier.js";
import { EYE_HEIGHT } from "../sight/heights.js";
import { type Acoustics, reachByEar, type SoundStep } from "../sound/acoustics.js";
import { AIR, PANE } from "./bake.js";
import { cellUnder, centreOf, type Layers, nearestCell } from "./cells.js";
import { aimRay, startRay } from "./ray-cast.js";
import { isRayFree, raise } from "./sight.js";

/** Ears and mouths are this far above the floor. That is always under the ceiling. */
export function earHeight({ headroom }: Pick<Layers, "headroom">): number {
  return Math.min(EYE_HEIGHT, 0.9 * headroom);
}

export function startSound(
  layers: Layers,
  grid: Grid,
  frontier: Frontier,
  listener: Point,
  acoustics: Acoustics,
  castsRays: boolean,
): (cell: number, cost: number) => void {
  const { ray } = layers;
  const { starts, ends, lengths, barriers } = layers.soundSteps;
  const ear = earHeight(layers);
  const under = cellUnder(layers, listener);
  const own = under < 0 ? nearestCell(layers, listener) : under;
  const start = distance(listener, centreOf(layers, own));
  offer(frontier, own, own, start, start);
  startRay(ray, listener.x, listener.y, raise(layers, listener, ear));
  const tested = new Set<number>();
  return (cell, here) => {
    const heardFrom = frontier.parent[cell];
    for (let edge = starts[cell]; edge < starts[cell + 1]; edge++) {
      const next = ends[edge];
      if (!improves(frontier, next, 0)) continue;
      if (castsRays && heardFrom === cell && !tested.has(next)) {
        tested.add(next);
        const centre = centreOf(layers, next);
        aimRay(ray, centre.x, centre.y, centre.z! + ear);
        if (isRayFree(layers, grid)) {
          const away = distance(listener, centre);
          offer(frontier, next, next, away, away);
          continue;
        }
      }
      reachByEar(
        frontier,
        next,
        here + lengths[edge] + muffleOf(barriers[edge], acoustics),
        cell === own ? next : heardFrom,
      );
    }
  };
}

export function soundStepsFrom({ soundSteps }: Layers, cell: number, acoustics: Acoustics): SoundStep[] {
  const { starts, ends, lengths, barriers } = soundSteps;
  return Array.from(ends.subarray(starts[cell], starts[cell + 1]), (next, i) => ({
    cell: next,
    cost: lengths[starts[cell] + i] + muffleOf(barriers[starts[cell] + i], acoustics),
  }));
}

function muffleOf(barrier: number, { doorMuffle, wallMuffle }: Acoustics): number {
  return barrier === AIR ? 0 : barrier === PANE ? doorMuffle : wallMuffle;
}
