// A grid whose geometry is a bake.
import { centreOf as centreIn } from "../grid/cells.js";
import type { FittingsSpec } from "../grid/fittings.js";
import { assembleGrid, type Grid, withZoning } from "../grid/grid.js";
import type { Space } from "../space.js";
import { boxRound } from "../zones/install-zones.js";
import type { Bounds, Zone } from "../zones/zoning.js";
import type { Bake } from "./bake.js";
import { integrateAlong, isSweepClear, obstaclesNear, passesNear, roomAround, walkOver } from "./bodies.js";
import { cellUnder, centreOf, firstCellAt, layersOf, nearestCell } from "./cells.js";
import { flowAmong } from "./flow.js";
import { offerSteps, standingPlaceIn, walkThrough } from "./paths.js";
import { canSee, castRay, exposureOf, fieldOfView, HAND_HEIGHT, isLineFree } from "./sight.js";
import { earHeight, soundStepsFrom, startSound } from "./sound.js";
import { createWindows } from "./windows.js";

export interface LayeredZone extends Omit<Zone, "bounds"> {
  readonly cells: readonly number[];
}

export interface LayeredGridSpec extends FittingsSpec {
  /** Where they overlap, the smaller wins. */
  readonly zones: readonly LayeredZone[];
  /** The light that is everywhere with every lamp off, from 0 to 1. */
  readonly ambient: number;
}

export function createLayeredGrid(bake: Bake, signature: number, spec: LayeredGridSpec): Grid {
  const { width, height, cells } = bake;
  const count = cells.areas.length;
  const flags = new Uint8Array(count);
  const space = createLayeredSpace(bake, signature);
  const [extraCost, shade] = [new Float32Array(count), new Float32Array(count).fill(1 - spec.ambient)];
  const grid = assembleGrid({ width, height, space, flags, extraCost, shade, signature }, spec);
  if (spec.zones.length === 0) return withZoning(grid, null, []);

  const labels = new Int32Array(count);
  for (const zone of spec.zones.toReversed().sort((a, b) => b.cells.length - a.cells.length)) {
    const label = spec.zones.indexOf(zone) + 1;
    for (const cell of zone.cells) labels[cell] = label;
  }
  const zones = spec.zones.map(({ cells, ...zone }) => ({ ...zone, bounds: boundsOfCells(bake, cells) }));
  const restricted = spec.zones.flatMap(({ needs, cells }) =>
    needs ? { needs, cells: cells.map((cell) => centreIn(grid, cell)) } : [],
  );
  return withZoning(grid, { zones, labels, storeyBorders: null, specs: [] }, restricted);
}

/** The squares of the plan that hold their centres. */
export function boundsOfCells({ cells: { centres } }: Pick<Bake, "cells">, cells: readonly number[]): Bounds {
  return boxRound(
    cells.map((cell) => ({
      x: Math.floor(centres[3 * cell]),
      y: Math.floor(centres[3 * cell + 1]),
      width: 1,
      height: 1,
    })),
  );
}

function createLayeredSpace(bake: Bake, signature: number): Space {
  const layers = layersOf(bake);
  const { cells, steps, views, rooms } = bake;
  return {
    signature,
    rooms: { ...rooms, storeyBorders: null, specs: [] },
    cellUnder: (point) => cellUnder(layers, point),
    nearestCell: (point, accept) => nearestCell(layers, point, accept),
    centreOf: (cell) => centreOf(layers, cell),
    firstCellAt: (x, y) => firstCellAt(layers, x, y),
    areaOf: (cell) => cells.areas[cell],
    neighboursOf: (cell) => steps.ends.subarray(steps.starts[cell], steps.starts[cell + 1]),
    isRoof: (cell) => cells.isRoof[cell] === 1,

    walkOver: (from, dx, dy) => walkOver(layers, from, dx, dy),
    obstaclesNear: (grid, point, reach, stops) => obstaclesNear(layers, grid, point, reach, stops),
    isSweepClear: (grid, from, to, radius, stops) => isSweepClear(layers, grid, from, to, radius, stops),
    roomAround: (grid, cell, most) => roomAround(layers, grid, cell, most),
    passesNear: (grid, from, to, margin, stops) => passesNear(layers, grid, from, to, margin, stops),
    integrateAlong: (from, to, rateIn) => integrateAlong(layers, from, to, rateIn),
    standingPlaceIn: (cell, radius) => standingPlaceIn(layers, cell, radius),
    offerSteps: (grid, frontier, cell, walker, goal) =>
      offerSteps(layers, grid, frontier, cell, walker, goal),
    walkThrough: (grid, chain, from, to, walker) => walkThrough(layers, grid, chain, from, to, walker),

    canSee: (grid, from, to) => canSee(layers, grid, from, to),
    canTouch: (grid, from, to) => isLineFree(layers, grid, from, to, HAND_HEIGHT),
    castRay: (grid, from, facing, range) => castRay(layers, grid, from, facing, range),
    fieldOfView: (grid, from, range, into, cone, isWanted) =>
      fieldOfView(layers, grid, from, range, into, cone, isWanted),
    exposureOf: (grid, cone, point, height) => exposureOf(layers, grid, cone, point, height),
    isViewpoint: (cell) => views.starts[cell] < views.starts[cell + 1],
    outlookOf: (cell) => cells.outlooks[cell],
    isUnmuffled: (grid, from, to) => isLineFree(layers, grid, from, to, earHeight(layers)),
    startSound: (grid, frontier, listener, acoustics, castsRays) =>
      startSound(layers, grid, frontier, listener, acoustics, castsRays),
    soundStepsFrom: (cell, acoustics) => soundStepsFrom(layers, cell, acoustics),

    ...createWindows(bake),
    flowAmong: (slots, slotOf) => flowAmong(bake, slots, slotOf),
  };
}
