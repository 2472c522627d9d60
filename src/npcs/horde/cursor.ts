import { STILL } from "../../space/bits/compass.js";
import { createDisc, type Disc } from "../../space/bits/disc.js";
import { NOWHERE, type Square } from "../../space/bits/square.js";
import type { Grid } from "../../space/grid/grid.js";
import { createFlowFields, type FlowFields } from "./flow-fields.js";
import type { HordeIndexes } from "./indexes.js";
import type { OutsiderScene } from "./outsiders.js";
import type { HordeNoise, HordeState } from "./state.js";

/** The working state of the actor that is deciding. One cursor is reused for every actor, so a tick allocates nothing. */
export interface Cursor {
  readonly grid: Grid;
  readonly state: HordeState;
  readonly kinds: readonly string[];
  indexes: HordeIndexes;
  /** The noises of this tick. */
  noises: readonly HordeNoise[];
  /** The outsiders of this tick. It is null until the horde is given `targets`. */
  outsiders: OutsiderScene | null;
  readonly flowFields: FlowFields;
  disc: Disc;
  reach: number;
  id: number;
  x: number;
  y: number;
  heading: number;
  /** A bit for each way that it can step. */
  ways: number;
  /** 1 or -1, alternating by id and tick. It breaks ties, so that the horde does not drift to one side. */
  lean: number;
  /** Where its target is. */
  quarry: Square;
  /** The tick's random seed, and how many draws this actor has made from it. */
  salt: number;
  rolls: number;
  /** What its rules have chosen so far. */
  step: number;
  goal: Square;
  fear: number;
  /** How much its fear falls after this tick. */
  fearDecay: number;
}

export function createCursor(
  grid: Grid,
  state: HordeState,
  kinds: readonly string[],
  indexes: HordeIndexes,
): Cursor {
  return {
    grid,
    state,
    kinds,
    indexes,
    noises: [],
    outsiders: null,
    flowFields: createFlowFields(),
    disc: createDisc(0),
    reach: 0,
    id: 0,
    x: 0,
    y: 0,
    heading: 0,
    ways: 0,
    lean: 1,
    quarry: NOWHERE,
    salt: 0,
    rolls: 0,
    step: STILL,
    goal: NOWHERE,
    fear: 0,
    fearDecay: 0,
  };
}

export function isInRange({ x, y, disc: { range } }: Cursor, toX: number, toY: number): boolean {
  const dx = toX - x;
  const dy = toY - y;
  return dx * dx + dy * dy <= range * range;
}
