import {
  createHorde,
  createVehicle,
  type GivenKinds,
  type Horde,
  type Point,
  readSave,
  restoreHorde,
  ruleNamesOf,
  saveHorde,
  type Vehicle,
  writeSave,
} from "earshot";
import type { Outcome } from "earshot/playtest";
import { type EvacSetup, mapOf, outbreaksOn } from "./map.js";
import { type Mission, missionOf } from "./mission.js";
import type { EvacSettings } from "./options.js";
import { callRoll, type RuleNames } from "./roll-call.js";

export interface World {
  readonly settings: EvacSettings;
  readonly mission: Mission;
  readonly horde: Horde;
  readonly ruleNames: RuleNames;
  /** How many are following each rule. It is counted when the horde moves, not each time that it is asked for. */
  roll: Readonly<Record<string, number>>;
  readonly state: EvacState;
}

/** All that changes besides the horde, as plain data. Its parts are replaced, never changed, so a view can keep them. */
export interface EvacState {
  tick: number;
  outcome: Outcome | null;
  vehicle: Vehicle;
  /** The last order that could not be carried out. */
  refusal: Refusal | null;
  /** One for each second so far. */
  history: readonly Headcount[];
  /** When somebody last got aboard. */
  boardedAt: number | null;
  readonly metrics: Record<"landings" | "beaconsPlaced", number>;
}

export interface Refusal {
  readonly reason: string;
  readonly position: Point;
  readonly time: number;
}

export interface Headcount {
  readonly zombies: number;
  readonly survivors: number;
  readonly rescued: number;
}

/** In cells. */
export const RANGES = { zombieRange: 7, survivorRange: 5 };
/** Slow enough for a person to follow, and to answer. */
export const STEPS_PER_SECOND = 3;
const SAVE_FORMAT = { name: "earshot-evac", version: 2 };

interface Save {
  readonly horde: string;
  readonly state: EvacState;
}

/** Version 1 keeps the damage beside the vehicle. */
interface SaveVersion1 extends Save {
  readonly state: EvacState & Pick<Vehicle, "hull" | "attackers">;
}

export function createWorld(setup: EvacSetup): World {
  const { seed, settings } = setup;
  const { groans, screams, pointing } = settings;
  const grid = mapOf(setup);
  const { outbreaks, survivors, hull } = missionOf(grid, setup);
  const horde = createHorde(grid, {
    seed,
    actors: { zombie: outbreaksOn(grid, outbreaks, seed), survivor: survivors },
    kinds: kindsOf(settings),
    ticksPerSecond: STEPS_PER_SECOND,
    ...RANGES,
    groans,
    screams,
    pointing,
  });
  const position = { x: grid.width / 2, y: grid.height / 2 };
  return assemble(setup, horde, {
    tick: 0,
    outcome: null,
    vehicle: createVehicle(position, { hull }),
    refusal: null,
    history: [headcountOf(horde)],
    boardedAt: null,
    metrics: { landings: 0, beaconsPlaced: 0 },
  });
}

export function headcountOf({ counts, rescued }: Horde): Headcount {
  return { zombies: counts.zombie, survivors: counts.survivor, rescued };
}

export function saveWorld({ horde, state }: World): string {
  return writeSave(SAVE_FORMAT, { horde: saveHorde(horde), state });
}

export function restoreWorld(saved: unknown, setup: EvacSetup): World {
  const { horde, state } = readSave<Save>({ ...SAVE_FORMAT, upgrades: { 1: upgrade } }, saved as string);
  return assemble(setup, restoreHorde(mapOf(setup), horde, { kinds: kindsOf(setup.settings) }), state);
}

function upgrade({ horde, state: { vehicle, hull, attackers, ...state } }: SaveVersion1): Save {
  return {
    horde,
    state: { ...state, vehicle: { ...createVehicle(vehicle.position), ...vehicle, hull, attackers } },
  };
}

function kindsOf({ harmless }: EvacSettings): GivenKinds {
  return harmless ? { zombie: { catches: {} } } : {};
}

function assemble(setup: EvacSetup, horde: Horde, state: EvacState): World {
  const { settings } = setup;
  return { settings, mission: missionOf(horde.grid, setup), horde, ...rollOf(horde), state };
}

/** Which rules there are depends on the switches. */
export function rollOf(horde: Horde): Pick<World, "ruleNames" | "roll"> {
  const ruleNames = ruleNamesOf(horde).map((names) => ["stand", ...names]);
  return { ruleNames, roll: callRoll(horde, ruleNames) };
}
