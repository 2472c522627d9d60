import { copyPoint } from "../../core/point.js";
import { ambientLight } from "../grid/ambient.js";
import type { Draft, Projection } from "../draft.js";
import type { Choices, Source } from "../files/format.js";
import { type Frame, toCells } from "../walls/lay-walls.js";
import { readWalls } from "../walls/read-walls.js";
import { propertiesFrom, readFields } from "./fields.js";
import { readLayers } from "./layers.js";
import { placeEntities } from "./place-entities.js";
import { openLevel } from "./project.js";
import { wallLayersIn } from "./wall-layers.js";

export function readLdtk(source: Source, choices: Choices): Draft {
  const level = openLevel(source, choices);
  const { place } = level;
  const layers = readLayers(level);
  const { layered, pieces } = wallLayersIn(level, layers, choices.kindOf);
  const { layout, rule, problems, isMereWall } = readWalls(layered, choices);
  const projection = projectionOf(layout);
  return {
    name: level.identifier,
    terrain: layout.terrain,
    edges: layout.edges,
    wallRule: rule,
    problems,
    placements: [...placeEntities(level, layers, projection, layout.terrain, choices.kindOf)]
      .filter(([entity]) => !pieces.has(entity) || !isMereWall(pieces.get(entity)!))
      .map(([, placement]) => placement),
    projection,
    light: ambientLight(place, propertiesFrom(readFields(place, level.fieldInstances, copyPoint))),
  };
}

function projectionOf({ origin, cellSize }: Frame): Projection {
  return {
    toCells: (pixels) => toCells({ origin, cellSize }, pixels),
    toPixels: ({ x, y }) => ({ x: origin.x + x * cellSize, y: origin.y + y * cellSize }),
  };
}
