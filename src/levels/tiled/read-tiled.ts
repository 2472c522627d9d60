import { ambientLight } from "../grid/ambient.js";
import type { Draft } from "../draft.js";
import type { Choices, Source } from "../files/format.js";
import type { Problem } from "../problems/problem.js";
import { readWalls } from "../walls/read-walls.js";
import { listNames } from "../markers/words.js";
import { createPropertyReader } from "./custom-properties.js";
import { openMap } from "./map.js";
import { placeObject } from "./place-object.js";
import { readPropertyTypes } from "./property-types.js";
import { resolveObjects } from "./resolve-objects.js";
import { createTilesetReader, tilesetUsesOf } from "./tilesets.js";
import { projectionOf, viewOf } from "./view.js";
import { wallLayersIn } from "./wall-layers.js";

export function readTiled(source: Source, choices: Choices): Draft {
  const map = openMap(source);
  const { file } = map;
  const view = viewOf(map);
  const projects = choices.projects.map((path) => choices.open({ path, place: `${file}, its project` }));
  const reader = createPropertyReader(file, readPropertyTypes(file, projects));
  const readTileset = createTilesetReader(choices.open, reader);
  const tilesets = tilesetUsesOf(map).map(readTileset);
  const objects = resolveObjects(map, tilesets, choices, readTileset, reader);
  const properties = { ...reader.defaultsOf(map.class ?? "", "map"), ...reader.read(file, map.properties) };

  const { layered, pieces } = wallLayersIn({ map, view, reader, tilesets, objects });
  const { layout, rule, problems, isMereWall } = readWalls(layered, choices);
  return {
    terrain: layout.terrain,
    edges: layout.edges,
    wallRule: rule,
    problems: [...lackOfProject([...reader.missingTypes], choices.projects), ...problems],
    placements: objects
      .filter((object) => !pieces.has(object) || !isMereWall(pieces.get(object)!))
      .map((object) => placeObject(view, layout, object)),
    projection: projectionOf(view, layout.origin),
    light: ambientLight(file, properties),
  };
}

function lackOfProject(missingTypes: readonly string[], projects: readonly string[]): Problem[] {
  if (missingTypes.length === 0) return [];
  const cause =
    projects.length > 0 ? `${listNames(projects)} does not define` : "only its Tiled project defines";
  const message =
    `The map uses the types ${listNames(missingTypes)}, which ${cause}, so their defaults and the names of their values are missing. ` +
    'Keep the .tiled-project file beside or above the map, or name it with the "project" option.';
  return [{ kind: "project", message }];
}
