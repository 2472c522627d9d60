// Creates, saves and restores a game.
import {
  createHorde,
  createVehicle,
  type Horde,
  readSave,
  restoreHorde,
  saveHorde,
  type Vehicle,
  writeSave,
} from "earshot";
import { type EvacSetup, mapOf, outbreaksOn } from "./map.js";
import { missionOf } from "./mission.js";
import { kindsFor, RANGES, STEPS_PER_SECOND } from "./npcs.js";
import { headcountOf, rollOf } from "./roll-call.js";
import type { EvacState, World } from "./state.js";

const SAVE_FORMAT = { name: "earshot-evac", version: 2 };

interface Save {
  readonly horde: string;
  readonly state: EvacState;
}

/** Version 1 keeps the damage beside the vehicle. */
interface SaveVersion1 extends Save {
  readonly state: EvacState & Pick<Vehicle, "hull" | "attackers">;
}

export function createEvac(setup: EvacSetup): World {
  const { seed, settings } = setup;
  const { groans, screams, pointing } = settings;
  const grid = mapOf(setup);
  const { outbreaks, survivors, hull } = missionOf(grid, setup);
  const horde = createHorde(grid, {
    seed,
    actors: { zombie: outbreaksOn(grid, outbreaks, seed), survivor: survivors },
    kinds: kindsFor(settings),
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

export function saveEvac({ horde, state }: World): string {
  return writeSave(SAVE_FORMAT, { horde: saveHorde(horde), state });
}

export function restoreEvac(saved: unknown, setup: EvacSetup): World {
  const { horde, state } = readSave<Save>({ ...SAVE_FORMAT, upgrades: { 1: upgrade } }, saved as string);
  return assemble(setup, restoreHorde(mapOf(setup), horde, { kinds: kindsFor(setup.settings) }), state);
}

function upgrade({ horde, state: { vehicle, hull, attackers, ...state } }: SaveVersion1): Save {
  return {
    horde,
    state: { ...state, vehicle: { ...createVehicle(vehicle.position), ...vehicle, hull, attackers } },
  };
}

function assemble(setup: EvacSetup, horde: Horde, state: EvacState): World {
  const { settings } = setup;
  return { settings, mission: missionOf(horde.grid, setup), horde, ...rollOf(horde), state };
}
