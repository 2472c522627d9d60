import { quote, refuseUnknown, within } from "../../core/input-error.js";
import { refuseAt } from "../place.js";
import { flagOf } from "../properties.js";
import { type Layer, type OpenMap, pathOf } from "./map.js";
import type { TileLayer } from "./tile-layers.js";
import { findTile, type NumberedTileset } from "./tilesets.js";

export interface Walls {
  /** The layers that have walls on them. */
  readonly layers: readonly TileLayer[];
  readonly isWall: (gid: number) => boolean;
}

/** The whole name, because "Wall shadows" is not walls. */
const WALL_NAME =
  /^(walls?|collisions?|collides?|colliders?|solids?|obstacles?|blocked|blocking)[ _-]?(layer|tiles)?[ _-]?\d*$/i;
const HOW_TO_CHOOSE =
  'Name the tile layers that are walls with the "walls" option (--walls on the command line)';

/** The first rule that finds any walls decides. */
export function chooseWalls(
  map: OpenMap,
  layers: readonly TileLayer[],
  tilesets: readonly NumberedTileset[],
  names: readonly string[],
): Walls {
  if (names.length > 0)
    return wallsOn(
      names.flatMap((name) => findLayers(map, layers, name)),
      isAnyTile,
    );
  const byProperty = wallsOn(layers, collisionTest(tilesets));
  if (byProperty.layers.length > 0) return byProperty;

  const shapes = map.objectLayers.find((layer) => hasWallName(layer) && layer.objects.length > 0);
  if (shapes)
    refuseAt(shapes.place, `Walls drawn as objects are not supported. ${HOW_TO_CHOOSE}. ${listOf(layers)}`);
  const byName = wallsOn(layers.filter(hasWallName), isAnyTile);
  if (byName.layers.length > 0) return byName;
  refuseAt(
    map.file,
    `Nothing says which tiles are walls. ${listOf(layers)} ${HOW_TO_CHOOSE}, ` +
      'or give wall tiles the property collides = true, or draw them on a layer called "Walls".',
  );
}

export function hasWallName({ names }: Layer): boolean {
  return names.some((name) => WALL_NAME.test(name.trim()));
}

function isAnyTile(gid: number): boolean {
  return gid !== 0;
}

function wallsOn(layers: readonly TileLayer[], isWall: Walls["isWall"]): Walls {
  return { layers: layers.filter(({ chunks }) => chunks.some(({ gids }) => gids.some(isWall))), isWall };
}

function collisionTest(tilesets: readonly NumberedTileset[]): Walls["isWall"] {
  const colliding = new Set<number>();
  for (const { firstgid, tiles } of tilesets) {
    for (const [id, tile] of tiles) {
      const collides = within(tile.place, () => flagOf(tile, "collides") || flagOf(tile, "solid"));
      // A tileset that has grown since the map was saved runs on into the next one's ids.
      if (collides && findTile(tilesets, firstgid + id) === tile) colliding.add(firstgid + id);
    }
  }
  return (gid) => gid !== 0 && colliding.has(gid);
}

/** A name is a layer's, a group's, or a path such as "House/Walls". */
function findLayers(map: OpenMap, layers: readonly TileLayer[], name: string): TileLayer[] {
  const isCalled = (text: string) => text.trim().normalize() === name.trim().normalize();
  const isMeant = ({ names }: Layer) =>
    names.some((own, i) => isCalled(own) || isCalled(names.slice(0, i + 1).join("/")));
  const found = layers.filter(isMeant);
  if (found.length > 0) return found;
  const shapes = map.objectLayers.find(isMeant);
  if (shapes) refuseAt(shapes.place, `Walls drawn as objects are not supported. ${listOf(layers)}`);
  return within(map.file, () => refuseUnknown("tile layer", name, layers.map(pathOf)));
}

function listOf(layers: readonly TileLayer[]): string {
  if (layers.length === 0) return "The map has no tile layers.";
  return `The tile layers are ${layers.map((layer) => quote(pathOf(layer))).join(", ")}.`;
}
