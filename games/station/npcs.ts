// All of the station's AI.
import {
  bystanderKind,
  createPacingDirector,
  createWorld,
  guardKind,
  monsterKind,
  type PacingDirector,
  selector,
  shoot,
  type World,
  type AgentIn,
  type WorldEvent,
  copyGrid,
} from "earshot";
import { guardsOf, type Level } from "earshot/levels";
import { marked } from "../kit/placement/marked.js";
import { DIFFICULTIES, type StationSettings } from "./options.js";
import { NOISE_KINDS } from "./rules/noise.js";

export const MONSTER = "the monster";
export const FOLLOWER = "Juno";

export function kindsFor(level: Level, settings: StationSettings) {
  const { speed, hungerSeconds } = DIFFICULTIES[settings.difficulty];
  return {
    monster: monsterKind({
      radius: 0.9,
      passes: ["vents"],
      speed,
      hungerSeconds,
      darkSight: 0.6,
      searchSeconds: 30,
    }),
    guard: guardKind({
      torch: 4,
      searchSeconds: 15,
      tree: (usual) => selector(shoot({ range: 7, standOff: 5, aimSeconds: 0.5, reloadSeconds: 1 }), usual),
    }),
    staff: bystanderKind({ places: marked(level, "desk").map((position) => ({ kind: "art", position })) }),
  };
}

export type Kinds = ReturnType<typeof kindsFor>;
export type Npcs = World<Kinds>;
export type Npc = AgentIn<Kinds>;
export type NpcEvent = WorldEvent<Kinds>;

export interface Cast {
  readonly npcs: Npcs;
  readonly pacing: PacingDirector;
}

export function createCast(level: Level, seed: number, settings: StationSettings): Cast {
  const grid = copyGrid(level.grid);
  const npcs = createWorld(grid, {
    seed,
    kinds: kindsFor(level, settings),
    noiseKinds: NOISE_KINDS,
    factions: {
      player: { fears: ["monster", "horde"] },
      security: { hunts: ["monster", "horde"], allies: ["staff", "player"], sharedBelief: true },
      staff: { fears: ["monster", "horde"], allies: ["security", "player"] },
      monster: { hunts: ["player", "security", "staff"], allies: ["horde"], profile: { passes: ["vents"] } },
      horde: {},
    },
    agents: [
      { id: MONSTER, kind: "monster", position: marked(level, "monster")[0] },
      ...guardsOf(level).map((guard) => ({ ...guard, kind: "guard" as const, faction: "security" })),
      ...marked(level, "desk").map((position) => ({ kind: "staff" as const, position })),
    ],
  });
  return { npcs, pacing: createPacingDirector(grid, { seed, hints: settings.director }) };
}
