// A sketch as a text map.
import { roleOf } from "../../../src/levels/markers/kinds.js";
import { isGround, isSolid, plain, type Sketch, type Tile } from "./sketch.js";

/** By line of the legend, the characters that need none. */
const BUILT_IN = new Map([
  ["wall", "#"],
  ["floor", "."],
  ["low wall", "="],
  ["door", "+"],
  ["door open", "/"],
  ["player", "P"],
  ["guard", "G"],
  ["loot", "$"],
  ["exit", "E"],
  ["hiding place", "H"],
  ["light", "*"],
]);
const DARK = { symbol: ",", light: 0.1 };

export function writeSketch(sketch: Sketch): string {
  const { width, height, ambient } = sketch;
  const tiles = withRoutes(withWholeLinks(sketch.tiles));
  const lineOfTile = new Map(Array.from(new Set(tiles), (tile) => [tile, lineOf(tile)]));
  const lines = [...lineOfTile.values()];
  const builtIn = new Map([...BUILT_IN, [`floor light=${Math.min(DARK.light, ambient)}`, DARK.symbol]]);
  const symbols = new Map(lines.flatMap((line) => (builtIn.has(line) ? [[line, builtIn.get(line)!]] : [])));
  const legend = ambient === 1 ? [] : [`ambient: ${ambient}`];

  // A marker is also known by its character, which therefore must not be another's id.
  const ids = new Set(Array.from(lineOfTile.keys(), ({ properties }) => properties.id));
  const taken = new Set(symbols.values());
  const spares = spareLetters((letter) => !taken.has(letter) && !ids.has(letter));
  lineOfTile.forEach((line, { symbol, properties }) => {
    if (symbols.has(line)) return;
    const isFree =
      symbol !== undefined && !taken.has(symbol) && (symbol === properties.id || !ids.has(symbol));
    const chosen = isFree ? symbol : spares.next().value;
    symbols.set(line, chosen);
    taken.add(chosen);
    legend.push(`${chosen}: ${line}`);
  });

  const picture = tiles.map((tile) => symbols.get(lineOfTile.get(tile)!));
  const rows = Array.from({ length: height }, (_, y) => picture.slice(y * width, (y + 1) * width).join(""));
  return [...rows, ...(legend.length > 0 ? ["", ...legend] : []), ""].join("\n");
}

/** What follows the colon in the legend. */
export function lineOf({ kind, properties }: Tile): string {
  const words = Object.entries(properties).map(([name, value]) => {
    if (value === true) return name;
    // Without quotes, a text such as "12" or "true" would come back as a number or a flag.
    const isBare =
      typeof value !== "string" ||
      (/^\p{L}[\p{L}\p{N}_-]*(,[\p{L}\p{N}_-]+)*$/u.test(value) && !/^(true|false)$/i.test(value));
    return isBare ? `${name}=${value}` : `${name}="${value}"`;
  });
  return [kind, ...words].join(" ");
}

/** Stairs that have had one end painted over lose the other. */
function withWholeLinks(tiles: readonly Tile[]): Tile[] {
  const isLoose = (tile: Tile): boolean =>
    !isGround(tile.kind) && roleOf(tile.kind) === "link" && tiles.indexOf(tile) === tiles.lastIndexOf(tile);
  return tiles.map((tile) => (isLoose(tile) ? plain("floor") : tile));
}

/** A text map's route is a list of markers, so each stop that is still open gets one, with an id. */
function withRoutes(given: readonly Tile[]): Tile[] {
  const tiles = [...given];
  const canStop = ({ kind }: Tile): boolean => !isSolid(kind) && kind !== "door" && roleOf(kind) !== "link";
  const idAt = (cell: number): string => {
    const tile = tiles[cell].kind === "floor" ? plain("waypoint") : tiles[cell];
    const id = String(tile.properties.id ?? `stop-${cell}`);
    tiles[cell] = { ...tile, properties: { ...tile.properties, id } };
    return id;
  };
  given.forEach(({ route }, cell) => {
    if (!route) return;
    const stops = route.filter((stop) => canStop(tiles[stop])).map(idAt);
    if (stops.length > 0)
      tiles[cell] = { ...tiles[cell], properties: { ...tiles[cell].properties, route: stops.join() } };
  });
  return tiles;
}

function* spareLetters(isFree: (letter: string) => boolean): Generator<string, never> {
  for (let code = "A".charCodeAt(0); ; code++) {
    const letter = String.fromCodePoint(code);
    const isUsual = [...BUILT_IN.values()].includes(letter);
    if (/\p{L}/u.test(letter) && letter.normalize() === letter && !isUsual && isFree(letter)) yield letter;
  }
}
