// A map as the rules for walls see it, whichever editor made it. Lengths are in the map's own unit:
// tiles for Tiled, and pixels for LDtk.
import type { Point } from "../../core/point.js";
import type { Extent } from "../../space/grid/cells.js";
import type { Bounds, Properties, WallCandidate } from "../level.js";
import { checkDistinctTiles } from "../limits.js";

export interface LayeredMap {
  readonly place: string;
  /** An infinite map has none. */
  readonly size: Extent | undefined;
  readonly isIsometric?: boolean;
  readonly layers: readonly Layer[];
  /** Names and properties that the tilesets or the project define, whether or not this level uses them. */
  readonly definedWords: readonly string[];
  /** A way to mark walls in this editor, which follows "or" in a message. */
  readonly advice: string;
}

export interface Layer {
  /** `values` is an IntGrid. `autoTiles` are painted by the editor's rules, from an IntGrid. */
  readonly type: "tiles" | "autoTiles" | "values" | "objects";
  /** The names of its groups, outermost first, and then its own. */
  readonly names: readonly string[];
  readonly place: string;
  readonly className: string;
  readonly properties: Properties;
  readonly offset: Point;
  readonly cellSize: number;
  readonly pieces: readonly Piece[];
  /** The block of its cells that holds all that is painted. Undefined if nothing is. */
  readonly bounds?: Bounds;
  /** Visits the cells that are painted. A layer of objects has none. */
  readonly eachCell: (visit: (x: number, y: number, piece: Piece) => void) => void;
}

/** One object, or all the uses of one tile or value on a layer. It is the unit that is chosen as a wall or not. */
export interface Piece extends WallCandidate {
  /** How often it is placed. A value that the project defines may be painted nowhere. */
  readonly count: number;
  /** What its names say that it is, as `natureOf` gives it. */
  readonly nature: "wall" | "passable" | undefined;
  /** The names of its tileset and its image. They suggest what it is, but never decide. */
  readonly artNames: readonly string[];
  /**
   * What an object blocks, on the map. For a tile that is larger than a cell, it is counted in cells from the
   * corner of the cell that the tile is painted on. Any other tile or value has none, and blocks its one cell.
   */
  readonly footprint?: () => readonly Shape[];
  /** The collision shapes of a tile that fits its cell, counted in the same way. Only thin ones are of use. */
  readonly shapesInCell?: () => readonly Shape[];
}

export type Painting = Pick<Layer, "pieces" | "bounds" | "eachCell">;

export interface Shape {
  readonly corners: readonly Point[];
  /** If not, it is a line, and has no inside. */
  readonly closed: boolean;
}

export interface Selection {
  /** The chosen pieces of each layer. A layer that was named is here even if it has none. */
  readonly pieces: ReadonlyMap<Layer, ReadonlySet<Piece>>;
  /** For each of these lists, the cells that none of its layers paints. */
  readonly unpainted: readonly (readonly Layer[])[];
}

export const NOTHING: Selection = { pieces: new Map(), unpainted: [] };

export function pathOf({ names }: Pick<Layer, "names">): string {
  return names.join("/");
}

export function isPainted({ type }: Layer): boolean {
  return type !== "objects";
}

/** The pieces of a painted layer, from a function that visits its cells with a number for each. */
export function groupByNumber(
  eachNumber: (visit: (x: number, y: number, number: number) => void) => void,
  pieceOf: (number: number, count: number) => Piece,
  defined: readonly number[] = [],
): Painting {
  const tallies = new Map(defined.map((number) => [number, { count: 0 }]));
  // Neighbouring cells are mostly alike, so the last number's entry is kept at hand.
  let [last, tally] = [NaN, { count: 0 }];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachNumber((x, y, number) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
    if (number !== last) {
      last = number;
      tally = tallies.get(number) ?? { count: 0 };
      if (tally.count === 0) checkDistinctTiles(tallies.set(number, tally).size);
    }
    tally.count++;
  });
  const pieces = new Map([...tallies].map(([number, { count }]) => [number, pieceOf(number, count)]));
  return {
    pieces: [...pieces.values()],
    bounds:
      left <= right ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 } : undefined,
    eachCell(visit) {
      let [last, piece]: [number, Piece | undefined] = [NaN, undefined];
      eachNumber((x, y, number) => {
        if (number !== last) piece = pieces.get((last = number));
        visit(x, y, piece!);
      });
    },
  };
}

/** How many of a layer's cells the map has. */
export function areaOf({ size }: LayeredMap, { cellSize }: Layer): number {
  return size ? Math.ceil(size.width / cellSize) * Math.ceil(size.height / cellSize) : Infinity;
}

/** Whether these pieces of a layer are painted on every cell of the map. */
export function isFilled(map: LayeredMap, layer: Layer, pieces = layer.pieces): boolean {
  return countOf(pieces) >= areaOf(map, layer);
}

export function countOf(pieces: Iterable<Piece>): number {
  return [...pieces].reduce((sum, { count }) => sum + count, 0);
}

export function selectWhere(
  layers: readonly Layer[],
  test: (piece: Piece, layer: Layer) => boolean,
): Selection {
  const chosen = layers.map(
    (layer) => [layer, new Set(layer.pieces.filter((piece) => test(piece, layer)))] as const,
  );
  return { pieces: new Map(chosen.filter(([, pieces]) => pieces.size > 0)), unpainted: [] };
}

export function selectPieces(layer: Layer, pieces: Iterable<Piece>): Selection {
  return { pieces: new Map([[layer, new Set(pieces)]]), unpainted: [] };
}

export function selectUnpainted(layers: readonly Layer[]): Selection {
  return { pieces: new Map(layers.map((layer) => [layer, new Set()])), unpainted: [layers] };
}

export function unionOf(selections: readonly Selection[]): Selection {
  const pieces = new Map<Layer, ReadonlySet<Piece>>();
  for (const [layer, some] of selections.flatMap(({ pieces }) => [...pieces]))
    pieces.set(layer, pieces.has(layer) ? new Set([...pieces.get(layer)!, ...some]) : some);
  return { pieces, unpainted: selections.flatMap(({ unpainted }) => unpainted) };
}

export function without(selection: Selection, removed: Selection): Selection {
  const kept = [...selection.pieces].map(
    ([layer, pieces]) =>
      [
        layer,
        removed.pieces.has(layer)
          ? new Set([...pieces].filter((piece) => !has(removed, layer, piece)))
          : pieces,
      ] as const,
  );
  const isRemoved = (layers: readonly Layer[]) => removed.unpainted.some(([first]) => first === layers[0]);
  return { pieces: new Map(kept), unpainted: selection.unpainted.filter((layers) => !isRemoved(layers)) };
}

export function piecesOf({ pieces }: Selection): Piece[] {
  return [...pieces.values()].flatMap((some) => [...some]);
}

export function has({ pieces }: Selection, layer: Layer, piece: Piece): boolean {
  return pieces.get(layer)?.has(piece) ?? false;
}

/** The layers on which something that is chosen is placed. */
export function layersOf({ pieces, unpainted }: Selection): Layer[] {
  return [...pieces]
    .filter(([layer, some]) => countOf(some) > 0 || unpainted.some((layers) => layers.includes(layer)))
    .map(([layer]) => layer);
}
