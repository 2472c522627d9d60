import { refuseUnknown, within } from "../../core/input-error.js";
import { isSameName } from "../words.js";
import { type Layer, pathOf } from "./map.js";

export interface Layers {
  readonly file: string;
  readonly tileLayers: readonly Layer[];
  readonly objectLayers: readonly Layer[];
}

/** Refuses a name that fits no layer. */
export function findLayers(layers: Layers, names: readonly string[]): Layer[] {
  return names.flatMap((name) => {
    const found = layersCalled(layers, (own) => isSameName(own, name));
    return found.length > 0
      ? found
      : within(layers.file, () => refuseUnknown("layer", name, pathsOf(layers)));
  });
}

/**
 * A name is a layer's, a group's, or a path such as "House/Walls".
 * A group stands for its tile layers if it has any, since the objects beside them are seldom walls.
 */
export function layersCalled(
  { tileLayers, objectLayers }: Layers,
  isCalled: (name: string) => boolean,
): Layer[] {
  const endsAt = (names: readonly string[], i: number) =>
    isCalled(names[i]) || isCalled(names.slice(0, i + 1).join("/"));
  const isUnder = ({ names }: Layer) => names.some((_, i) => endsAt(names, i));
  const isItself = ({ names }: Layer) => endsAt(names, names.length - 1);
  const ofTiles = tileLayers.filter(isUnder);
  return [...ofTiles, ...objectLayers.filter(ofTiles.length > 0 ? isItself : isUnder)];
}

export function pathsOf({ tileLayers, objectLayers }: Layers): string[] {
  return [...tileLayers, ...objectLayers].map(pathOf);
}
