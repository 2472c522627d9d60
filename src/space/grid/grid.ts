import { checkFields, checkNumber, checkObject, checkWholeNumber } from "../../core/checks.js";
import { scramble } from "../../core/hash.js";
import { InputError, refuse } from "../../core/input-error.js";
import type { Frontier } from "../paths/frontier.js";
import type { JumpTable } from "../paths/jumps/jump-table.js";
import type { StepTable } from "../paths/step-tables.js";
import type { Glow } from "../sight/light.js";
import type { Opacity } from "../sight/opacity.js";
import type { Spans } from "../sight/spans.js";
import type { Space } from "../space.js";
import type { KnownExits } from "../zones/exits.js";
import { installZones, restrictedZones } from "../zones/install-zones.js";
import type { ZoneSpec, Zoning } from "../zones/zoning.js";
import { OPAQUE, SOLID, type Terrain } from "./cells.js";
import type { Areas } from "./areas.js";
import { type ChangeLog, createChangeLog } from "./change-log.js";
import { type Edge, installEdges } from "./edges.js";
import { type Fittings, type FittingsSpec, FITTING_FIELDS, installFittings, type Light } from "./fittings.js";
import { installRestrictions, type Restriction, type Restrictions } from "./restrictions.js";

/** A copy of a grid with other doors and lamps. `remembered-grid.ts` makes it. */
export interface Mirror {
  readonly grid: Grid;
  /** The states of the fittings that it now has. */
  shown: Uint8Array;
  /** The revision of each list of states that it has shown since the last edit. They count down from -1. */
  revisions: WeakMap<Uint8Array, number>;
  lowest: number;
}

/** The most cells that a grid may have: 4096 × 4096. */
export const MOST_CELLS = 16_777_216;

/**
 * Describes a level for `createGrid`. Each function is called once for each cell. Costs and light are kept as 32-bit
 * floats.
 */
export interface GridSpec extends FittingsSpec {
  readonly width: number;
  readonly height: number;
  /** Walls, which stop movement and sight. Asked once per cell. */
  readonly blocked: (x: number, y: number) => boolean;
  /** Low walls, such as tables and water, which stop movement only. They win over `blocked`. */
  readonly low?: (x: number, y: number) => boolean;
  /** What crossing a cell costs, from 1 to 1,000,000. The default is 1. */
  readonly cost?: (x: number, y: number) => number;
  /** The light that is there with every lamp off, from 0 to 1. Without it, all is lit. */
  readonly light?: (x: number, y: number) => number;
  /** Named places. Where they overlap, the smaller wins. */
  readonly zones?: readonly ZoneSpec[];
  /** Thin walls, windows and fences between cells. They cannot be changed later. */
  readonly edges?: readonly Edge[];
}

/** What a cell is made of. */
export interface Cell {
  readonly terrain: "floor" | "wall" | "low";
  readonly cost: number;
  readonly light: number;
}

/** A level as NPCs know it. Read it freely; change it through `setCell`, `setDoor` and `setLight`. */
export interface Grid extends Fittings {
  readonly width: number;
  readonly height: number;
  /** The geometry of a 3D level, or null on a flat one. */
  readonly space: Space | null;
  /** Per cell. The usual cell is zero in all three, so what a map does not use is never written. */
  readonly flags: Uint8Array;
  readonly extraCost: Float32Array;
  readonly shade: Float32Array;
  /** Per cell, the thin walls on its sides. Null if there are none. `edgesOf` lists them. */
  readonly edges: Uint8Array | null;
  /** Which passes each cell needs. Null if none needs any. */
  readonly restrictions: Restrictions | null;
  /** What the cells that `setCell` changed were at first. */
  readonly originals: Map<number, Cell>;
  /** The zones that the level gives, or null. Ask with `zoneAt` and `zonesOf`, which also serve a level with none. */
  readonly zoning: Zoning | null;
  /** Tells this level from others, whatever has changed in it since it was made. */
  readonly signature: number;
  /** How many cells cost more than 1. */
  costlyCells: number;
  /** By the id of the agent that carries it. */
  readonly torches: Map<string, Light>;
  /** Rises with every change but the movement of a lamp or a torch. All that is derived from the grid, apart from its light, is good while this stays the same. */
  revision: number;
  /** How often a save has been restored onto it. A director uses this to tell a restored lock from a new one. */
  restores: number;
  /** The changes that `setCell` made. */
  readonly edits: ChangeLog;
  readonly cache: GridCache;
}

/** Each part is null until it is first needed. */
interface GridCache {
  readonly frontiers: Frontier[];
  jumpTable: JumpTable | null;
  /** By the radius of a wide body. */
  stepTables: Map<number, StepTable> | null;
  opacity: Opacity | null;
  spans: Spans | null;
  areas: Areas | null;
  /** How many times a cell's terrain has changed. */
  rebuilds: number;
  /** How many times a cell's cost has changed. */
  repricings: number;
  /** The rooms that a level with no zones was split into. */
  rooms: Zoning | null;
  zoneExits: KnownExits | null;
  glow: Glow | null;
  /** The copy of this grid that shows doors and lamps as somebody remembers them. */
  mirror: Mirror | null;
  /** Set on that copy. */
  readonly original: Grid | null;
}

export function createGridCache({ rooms = null, original = null }: Partial<GridCache> = {}): GridCache {
  return {
    frontiers: [],
    jumpTable: null,
    stepTables: null,
    opacity: null,
    spans: null,
    areas: null,
    rebuilds: 0,
    repricings: 0,
    rooms,
    zoneExits: null,
    glow: null,
    mirror: null,
    original,
  };
}

/**
 * Creates a level from your own data, with at most 16,777,216 cells. Sight, light, sound and paths all read the same
 * cells, so one change reaches them all. To read a level file instead, use `loadLevel`.
 */
export function createGrid(spec: GridSpec): Grid {
  checkObject("createGrid's argument", spec);
  checkFields("grid field", spec, [
    "width",
    "height",
    "blocked",
    "low",
    "cost",
    "light",
    "zones",
    "edges",
    ...FITTING_FIELDS,
  ]);
  const { width, height, blocked, low, cost, light } = spec;
  checkWholeNumber("width", width, 1, MOST_CELLS);
  checkWholeNumber("height", height, 1, MOST_CELLS);
  if (width * height > MOST_CELLS) refuse("width × height", `at most ${MOST_CELLS} cells`, width * height);
  for (const [name, ask] of Object.entries({ blocked, low, cost, light })) {
    const isLeftOut = ask === undefined && name !== "blocked";
    if (!isLeftOut && typeof ask !== "function") refuse(name, "a function of (x, y)", ask);
  }

  const flags = new Uint8Array(width * height);
  const extraCost = new Float32Array(width * height);
  const shade = new Float32Array(width * height);
  let signature = scramble(width);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const isWall = blocked(x, y);
      flags[cell] = low?.(x, y) ? SOLID : isWall ? SOLID | OPAQUE : 0;
      if (cost) extraCost[cell] = checked("cost", x, y, cost(x, y), 1, MOST_COST) - 1;
      if (light) shade[cell] = 1 - checked("light", x, y, light(x, y), 0, 1);
      signature = scramble(signature + flags[cell] + 1);
    }
  }

  const grid = assembleGrid({ width, height, flags, extraCost, shade, signature }, spec);
  return withZones(grid, spec.zones);
}

/** Puts the fittings on some checked terrain. The grid has no zones yet. */
export function assembleGrid(
  terrain: Terrain & Pick<Grid, "extraCost" | "shade" | "signature">,
  spec: FittingsSpec & Pick<GridSpec, "edges" | "cost">,
): Grid {
  const { width, height, space = null, flags, extraCost, shade, signature } = terrain;
  return {
    width,
    height,
    space,
    flags,
    extraCost,
    shade,
    ...installFittings(terrain, spec),
    restrictions: null,
    edges: installEdges(terrain, spec.edges),
    originals: new Map(),
    zoning: null,
    signature,
    costlyCells: spec.cost ? extraCost.reduce((count, extra) => count + Number(extra > 0), 0) : 0,
    torches: new Map(),
    revision: 0,
    restores: 0,
    edits: createChangeLog(),
    cache: createGridCache(),
  };
}

/** Finishes a grid that nothing has used yet. */
export function withZones(grid: Grid, zones: readonly ZoneSpec[] | undefined): Grid {
  const zoning = installZones(grid, zones);
  return withZoning(grid, zoning, restrictedZones(zoning));
}

export function withZoning(grid: Grid, zoning: Zoning | null, restricted: readonly Restriction[]): Grid {
  return Object.assign(grid, {
    zoning,
    restrictions: installRestrictions(grid, [...grid.doors, ...restricted]),
  });
}

export const MOST_COST = 1_000_000;

export function checkGrid(grid: Grid): void {
  if (!(grid?.flags instanceof Uint8Array))
    refuse("The first argument", "a grid, such as level.grid or createGrid() gives", grid);
}

export function checkFlatGrid(grid: Grid, user: string): void {
  checkGrid(grid);
  if (grid.space) throw new InputError(`${user} needs a flat grid, and this level is 3D.`);
}

function checked(name: string, x: number, y: number, value: number, min: number, max: number): number {
  if (!(typeof value === "number" && value >= min && value <= max)) {
    checkNumber(`${name}(${x}, ${y})`, value, min, max);
  }
  return value;
}

/** A grid that starts as this one is now, and changes on its own. */
export function copyGrid(grid: Grid): Grid {
  return {
    ...grid,
    flags: grid.flags.slice(),
    extraCost: grid.extraCost.slice(),
    shade: grid.shade.slice(),
    doors: grid.doors.map((door) => ({ ...door })),
    lights: grid.lights.map((light) => ({ ...light })),
    originals: new Map(grid.originals),
    torches: new Map([...grid.torches].map(([id, torch]) => [id, { ...torch }])),
    edits: createChangeLog(),
    // The rooms follow from the walls that the level was made with, which a copy shares.
    cache: createGridCache({ rooms: grid.cache.rooms }),
  };
}
