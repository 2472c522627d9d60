import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { createClock } from "../../core/clock.js";
import { hashText } from "../../core/hash.js";
import { InputError } from "../../core/input-error.js";
import { pickOptions } from "../../core/options.js";
import { createRandom } from "../../core/random.js";
import { LONGEST_SIDE, NOWHERE } from "../../space/bits/square.js";
import { checkFlatGrid, createGrid, type Grid } from "../../space/grid/grid.js";
import { assembleHorde, type Horde } from "./horde.js";
import { compileKinds, type GivenKinds } from "./kinds.js";
import { HORDE_OPTIONS, type HordeOptions } from "./options.js";
import { type Newcomers, spawnActors } from "./spawn.js";
import { createActors, type HordeState } from "./state.js";
import { stepHorde } from "./step-horde.js";

/** The second argument of `createHorde`: the actors, their kinds and any of `HORDE_OPTIONS`. */
export interface HordeSpec extends Partial<HordeOptions> {
  /** The seed for all of the horde's random choices. By default, 0. */
  readonly seed?: number;
  /** The starting actors. Their ids count from 0 in the order given. */
  readonly actors: Newcomers;
  /** Your own kinds of actor, and changes to "zombie" and "survivor". */
  readonly kinds?: GivenKinds;
}

/** A horde of fewer actors than this is quick even before its code is compiled. */
const WORTH_REHEARSING = 500;
const REHEARSAL = { side: 128, actors: { zombie: 150, survivor: 1350 }, ticks: 40 };

// oxlint-disable-next-line determinism/no-module-state -- It is about the compiled code, and changes no result.
let isRehearsed = false;

/**
 * Creates a horde: a large number of simple, rule-driven actors on a 2D grid. Advance it with `stepHorde`.
 *
 * A horde has one vehicle, and at most 4,000,000 actors, 10,000 beacons and 32 kinds. Its map is at most 16,384 cells a
 * side. Each tick clears one bit per cell for each kind and cry, so a very large map takes time even when it is empty.
 */
export function createHorde(grid: Grid, spec: HordeSpec): Horde {
  const horde = buildHorde(grid, spec);
  if (!isRehearsed && horde.actors.kind.length >= WORTH_REHEARSING) rehearse();
  return horde;
}

function buildHorde(grid: Grid, spec: HordeSpec): Horde {
  checkFlatGrid(grid, "A horde");
  checkObject("createHorde's second argument", spec);
  checkFields("option", spec, ["seed", "actors", "kinds", ...Object.keys(HORDE_OPTIONS)]);
  const { seed = 0, actors, kinds = {} } = spec;
  checkNumber("seed", seed);
  if (Math.max(grid.width, grid.height) > LONGEST_SIDE)
    throw new InputError(
      `A horde's map is at most ${LONGEST_SIDE} cells a side, and this is ${grid.width} × ${grid.height}.`,
    );

  const options = pickOptions(HORDE_OPTIONS, spec);
  const compiledKinds = compileKinds(kinds, { options });
  const state: HordeState = {
    salt: hashText(`${seed}/horde`, 1) | 0,
    random: createRandom(seed, "horde"),
    options,
    clock: createClock(options.ticksPerSecond),
    actors: createActors(0),
    cries: [],
    vehicle: NOWHERE,
    beacons: [],
    beaconsPlaced: 0,
    rescued: 0,
    caught: 0,
  };
  spawnActors(
    grid,
    state,
    compiledKinds.map(({ name }) => name),
    actors,
  );
  return assembleHorde(grid, state, kinds, compiledKinds);
}

/** Plays a small outbreak and throws it away, so that the JavaScript engine compiles the code now and not in the first frames. */
function rehearse(): void {
  isRehearsed = true;
  const { side, actors, ticks } = REHEARSAL;
  const pillars = createGrid({ width: side, height: side, blocked: (x, y) => x % 8 < 2 && y % 8 < 2 });
  const horde = buildHorde(pillars, { actors });
  for (let tick = 0; tick < ticks; tick++) stepHorde(horde, 1 / HORDE_OPTIONS.ticksPerSecond.default);
}
