import {
  centreOf,
  createDistanceField,
  createRandom,
  distance,
  distanceAt,
  type DistanceField,
  flood,
  type Point,
  randomBetween,
  canWalkStraight,
  cellAt,
} from "earshot";
import { type Gait, type HuntInput, NO_INPUT } from "../input.js";
import { PLAYER } from "../placement/territory.js";
import type { HuntView } from "../view.js";
import { addGaze, addReach, type Danger, driftOf } from "./danger.js";

export function skilled(seed: number): (view: HuntView) => HuntInput {
  const random = createRandom(seed, "skilled");
  const caution = randomBetween(random, 0.7, 1.3);
  let field: DistanceField | undefined,
    left = -1,
    last: HuntView | undefined,
    path: Point[] = [],
    gait: Gait = "walk",
    best = Infinity,
    bestAt = 0;
  return (view) => {
    const { grid, player } = view;
    if (!field || left !== view.loot.length) {
      left = view.loot.length;
      best = Infinity;
      field = createDistanceField(grid, left ? view.loot : view.exits, PLAYER);
    }
    if (!last || view.time - last.time >= 0.25) {
      const togo = distanceAt(field, player.position);
      if (togo < best) [best, bestAt] = [togo, view.time];
      const danger: Danger = new Map();
      const near = view.guards.filter((g) => distance(g.position, player.position) < 16);
      const chased = near.some((g) => g.state === "chase");
      for (const g of near) {
        if (!chased)
          addGaze(danger, grid, g, driftOf(g, last?.guards.find(({ id }) => id === g.id) ?? g, 0.25));
        addReach(danger, grid, g);
      }
      const fear = caution * Math.max(0, 1 - (view.time - bestAt) / 40);
      const f = flood(grid, [player.position], {
        ...PLAYER,
        maxCost: 30,
        extraCost: (x, y) => 0.4 * fear * (danger.get(y * grid.width + x) ?? 0),
      });
      let pick = 0,
        least = Infinity;
      f.cells.forEach((cell, i) => {
        const score = f.costs[i] * 0.6 + field!.costs[cell] + 3 * fear * (danger.get(cell) ?? 0);
        if (score < least) [pick, least] = [i, score];
      });
      path = [];
      for (let i = pick; i >= 0; i = f.parents[i]) path.unshift(centreOf(grid, f.cells[i]));
      gait = chased ? "run" : near.some((g) => distance(g.position, player.position) < 8) ? "sneak" : "walk";
      last = view;
    }
    while (
      path.length > 1 &&
      (cellAt(grid, path[0]) === cellAt(grid, player.position) ||
        (canWalkStraight(grid, player.position, path[1]) && distance(player.position, path[1]) < 1.5))
    )
      path.shift();
    const gap = distance(path[0], player.position);
    if (gap < 0.1) return { ...NO_INPUT, gait };
    return {
      ...NO_INPUT,
      gait,
      move: { x: (path[0].x - player.position.x) / gap, y: (path[0].y - player.position.y) / gap },
    };
  };
}
