import { refuseUnknown, within } from "../../core/input-error.js";
import type { Choices } from "../format.js";
import { roleOf } from "../kinds.js";
import { refuseAt } from "../place.js";
import { HOW_TO_CHOOSE, isWallName } from "../walls/wall-names.js";
import { isSameName, listNames } from "../words.js";
import type { Entity, Layer } from "./layers.js";
import type { OpenLevel } from "./project.js";

/** What is taken from one layer. */
export interface Selection {
  readonly layer: Layer;
  readonly isChosen: (value: number) => boolean;
  readonly entities: readonly Entity[];
}

/** A layer, or some of its values: what "Layer" or "Layer:1,2" says. */
interface Part {
  readonly layer: Layer;
  readonly values?: readonly number[];
}

/** The first rule that finds any walls decides. What is named as low is left out of every rule. */
export function chooseWalls(
  level: OpenLevel,
  layers: readonly Layer[],
  choices: Choices,
): { rule: string; walls: Selection[]; lowWalls: Selection[] } {
  const partsCalled = (names: readonly string[]) => names.map((name) => findPart(level, layers, name));
  const low = partsCalled(choices.lowWalls);
  const lowWalls = low.map((part) => select(part, [], choices));
  if (choices.walls.length > 0) {
    const walls = partsCalled(choices.walls).map((part) => select(part, low, choices));
    return { rule: `the "walls" option: ${listNames(choices.walls)}`, walls, lowWalls };
  }

  // Tiles are usually painted from an IntGrid, with shadows and edges that are not walls.
  for (const isIntGrid of [true, false]) {
    const parts = layers
      .filter(({ type }) => (type === "IntGrid") === isIntGrid)
      .flatMap(wallNamedPart)
      .filter((part) => !isEmpty(select(part, low, choices)));
    if (parts.length === 0) continue;
    const rule = `the name of the layer or its values: ${listNames(parts.map(spell))}`;
    return { rule, walls: parts.map((part) => select(part, low, choices)), lowWalls };
  }
  const listed = layers.map((layer) => spell({ layer, values: layer.values.map(({ value }) => value) }));
  refuseAt(
    level.place,
    `Nothing says which cells are walls. ${listed.length > 0 ? `The layers are ${listNames(listed)}` : "It has no layers"}. ` +
      `${HOW_TO_CHOOSE}, as "Layer" or "Layer:value,value", or ` +
      (level.definitions
        ? 'paint an IntGrid value called "walls".'
        : "load the .ldtk project, which has the names of the values."),
  );
}

/** In "Collisions" with the values "walls" and "ladder", the values say more than the layer does. */
function wallNamedPart(layer: Layer): Part[] {
  const values = layer.values.filter(({ names }) => names.some(isWallName)).map(({ value }) => value);
  if (values.length > 0) return [{ layer, values }];
  return isWallName(layer.name) ? [{ layer }] : [];
}

function select({ layer, values }: Part, except: readonly Part[], { kindOf }: Choices): Selection {
  const excepted = except.filter((part) => part.layer === layer);
  const wanted = values && new Set(values);
  const unwanted = new Set(excepted.flatMap((part) => part.values ?? []));
  const isAllExcepted = excepted.some((part) => !part.values);
  const isChosen = (value: number) => !isAllExcepted && (wanted?.has(value) ?? true) && !unwanted.has(value);
  // A door or a guard stays what it is, on whichever layer it was dropped.
  const entities = layer.entities.filter(({ __identifier }) => !roleOf(kindOf(__identifier)));
  return { layer, isChosen, entities: isAllExcepted ? [] : entities };
}

function isEmpty({ layer, isChosen, entities }: Selection): boolean {
  let hasCells = false;
  layer.eachCell((_x, _y, value) => (hasCells ||= isChosen(value)));
  return !hasCells && entities.length === 0;
}

function findPart(level: OpenLevel, layers: readonly Layer[], text: string): Part {
  const [name, ...rest] = text.split(":");
  const names = layers.map(({ name }) => name);
  const layer =
    layers.find((layer) => isSameName(layer.name, name)) ??
    within(level.place, () => refuseUnknown("layer", name, names));
  if (rest.length === 0) return { layer };
  if (layer.type !== "IntGrid")
    refuseAt(layer.place, "It is no IntGrid, so has no values. Give just its name.");
  const words = rest.join(":").split(",");
  return { layer, values: words.flatMap((word) => findValues(layer, word.trim())) };
}

/** By number, by name, or by the name of a group of them. */
function findValues({ place, values }: Layer, word: string): number[] {
  // Without its project, a level does not say which values there are.
  if (values.length === 0 && /^[1-9]\d*$/.test(word)) return [Number(word)];
  const wordsFor = ({ value, names }: Layer["values"][number]) => [String(value), ...names];
  const found = values.filter((value) =>
    wordsFor(value).some((own) => isSameName(own.toLowerCase(), word.toLowerCase())),
  );
  if (found.length > 0) return found.map(({ value }) => value);
  return within(place, () => refuseUnknown("value", word, [...new Set(values.flatMap(wordsFor))]));
}

function spell({ layer, values = [] }: Part): string {
  const words = values.map(
    (wanted) => layer.values.find(({ value }) => value === wanted)?.names[0] ?? wanted,
  );
  return words.length > 0 ? `${layer.name}:${[...new Set(words)].join(",")}` : layer.name;
}
