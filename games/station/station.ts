import { HORDE_TUNING, PACING_OPTIONS, tuneHorde, tunePacingDirector, tuningOf } from "earshot";
import type { Game } from "earshot/playtest";
import { NO_INPUT, type StealthInput } from "../kit/stealth/input.js";
import { placesOf } from "../pulse.js";
import { joinTunings, namedTuning } from "../tuning.js";
import { skilled } from "./bots/skilled.js";
import { outpost } from "./levels/outpost.js";
import { STATION_OPTIONS } from "./options.js";
import { stepStation } from "./rules/step.js";
import type { World } from "./state.js";
import { type StationView, viewStation } from "./view.js";
import { createStation, restoreStation, saveStation } from "./world.js";

/** Fetch the shuttle's parts from a research station, while a monster hunts you and its crew. */
export const station: Game<World, StealthInput, StationView, typeof STATION_OPTIONS> = {
  name: "station",
  options: STATION_OPTIONS,
  levels: { outpost },
  isFlatOnly: true,
  bots: { idle: () => () => NO_INPUT, skilled },
  create: createStation,
  step: stepStation,
  view: viewStation,
  outcome: ({ state }) => state.outcome,
  metrics: ({ state }) => ({ ...state.metrics }),
  states: ({ npcs }) => npcs.agents.map(({ kind, state, alert }) => (kind === "staff" ? alert : state)),
  pulse: ({ npcs, state }) => placesOf([state.player], npcs.agents),
  npcs: ({ npcs, horde, pacing }) => [npcs, horde, pacing],
  lookout: ({ grid, npcs, state }) => {
    const watchers = npcs.agents.filter(({ kind }) => kind === "monster");
    return { grid, player: state.player.position, isSpotted: state.chasedAt === state.tick, watchers };
  },
  tuning: {
    live: ["harmless", "timeLimit"],
    apply: ({ settings }, changes) => void Object.assign(settings, changes),
  },
  npcTuning: ({ npcs, horde, pacing }) =>
    joinTunings(
      tuningOf(npcs),
      namedTuning("horde", HORDE_TUNING, (changes) => tuneHorde(horde, changes)),
      namedTuning("pacing", PACING_OPTIONS, (changes) => tunePacingDirector(pacing, changes)),
    ),
  save: saveStation,
  restore: restoreStation,
};
