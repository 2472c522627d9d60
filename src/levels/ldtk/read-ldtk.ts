import { quote } from "../../core/input-error.js";
import { copyPoint, type Point } from "../../core/point.js";
import { ambientLight } from "../ambient.js";
import type { Draft, Projection } from "../draft.js";
import type { Choices, Source } from "../format.js";
import { checkExtent } from "../limits.js";
import { refuseAt } from "../place.js";
import { layWalls } from "../walls/lay-walls.js";
import type { Obstacles, Stencil } from "../walls/obstacles.js";
import { chooseWalls, type Selection } from "./choose-walls.js";
import { propertiesFrom, readFields } from "./fields.js";
import { readLayers } from "./layers.js";
import { boxOf, placeEntities } from "./place-entities.js";
import { openLevel } from "./project.js";

/** How many cells of the finest layer of walls may lie along one cell of another. */
const COARSEST = 16;

export function readLdtk(source: Source, choices: Choices): Draft {
  const level = openLevel(source, choices);
  const { place } = level;
  const layers = readLayers(level);
  const { rule, walls, lowWalls } = chooseWalls(level, layers, choices);
  const cell = cellSizeOf([...walls, ...lowWalls]);
  const ground = { width: Math.ceil(level.pxWid / cell), height: Math.ceil(level.pxHei / cell) };
  checkExtent(place, ground.width, ground.height);
  const { terrain, origin } = layWalls({
    place,
    ground,
    walls: obstaclesOf(cell, walls),
    lowWalls: obstaclesOf(cell, lowWalls),
  });

  const projection = projectionOf(cell, origin);
  return {
    name: level.identifier,
    terrain,
    wallRule: rule,
    placements: placeEntities(level, layers, projection, choices.kindOf),
    projection,
    light: ambientLight(place, propertiesFrom(readFields(place, level.fieldInstances, copyPoint))),
  };
}

/** Each layer has a grid of its own. The level's cells are those of the finest that holds walls. */
function cellSizeOf(selections: readonly Selection[]): number {
  const layers = selections.map(({ layer }) => layer);
  const finest = layers.reduce((a, b) => (b.gridSize < a.gridSize ? b : a));
  for (const { place, gridSize } of layers) {
    if (gridSize % finest.gridSize === 0 && gridSize <= COARSEST * finest.gridSize) continue;
    refuseAt(
      place,
      `Its grid of ${gridSize} pixels does not fit the ${finest.gridSize} of ${quote(finest.name)}. ` +
        `Make it from 1 to ${COARSEST} whole times as large, or choose layers with "walls".`,
    );
  }
  return finest.gridSize;
}

function obstaclesOf(cell: number, selections: readonly Selection[]): Obstacles {
  const { toCells } = projectionOf(cell, { x: 0, y: 0 });
  return {
    stencils: selections
      .filter(({ layer }) => layer.type !== "Entities")
      .map((each) => stencilOf(cell, each)),
    shapes: selections.flatMap(({ layer, entities }) =>
      entities.map((entity) => ({ corners: boxOf(layer, entity).map(toCells), closed: true })),
    ),
  };
}

function stencilOf(cell: number, { layer, isChosen }: Selection): Stencil {
  const { name, place, offset, gridSize } = layer;
  const scale = gridSize / cell;
  return {
    name,
    place,
    offset: { x: offset.x / cell, y: offset.y / cell },
    offsetInPixels: offset,
    eachCell: (visit) =>
      layer.eachCell((x, y, value) => {
        if (!isChosen(value)) return;
        for (let i = 0; i < scale * scale; i++)
          visit(x * scale + (i % scale), y * scale + Math.floor(i / scale));
      }),
  };
}

function projectionOf(cell: number, origin: Point): Projection {
  return {
    toCells: ({ x, y }) => ({ x: x / cell - origin.x, y: y / cell - origin.y }),
    toPixels: ({ x, y }) => ({ x: (x + origin.x) * cell, y: (y + origin.y) * cell }),
  };
}
