// All of the station's AI: one world of four kinds, a horde, and two directors.
import {
  type AgentIn,
  applyLocks,
  type BystanderKind,
  bystanderKind,
  copyGrid,
  createHorde,
  createLevelDirector,
  createPacingDirector,
  createWorld,
  followerKind,
  type FollowerKind,
  type GuardKind,
  guardKind,
  type Horde,
  type LevelDirector,
  type MonsterKind,
  monsterKind,
  type MonsterState,
  type PacingDirector,
  type Point,
  selector,
  shoot,
  type World,
  type WorldEvent,
} from "earshot";
import { guardsOf, type Level, placesOf } from "earshot/levels";
import { marked } from "../kit/placement/marked.js";
import { FOLLOWER, MONSTER, partsOf, PLAYER_ID } from "./names.js";
import { NOISE_KINDS } from "./noises.js";
import { difficultyOf, type StationSettings } from "./options.js";

type Kinds = {
  monster: MonsterKind<unknown, MonsterState>;
  guard: GuardKind;
  staff: BystanderKind;
  follower: FollowerKind;
};

export type Npc = AgentIn<Kinds>;
export type NpcEvent = WorldEvent<Kinds>;

export interface Cast {
  readonly npcs: World<Kinds>;
  readonly horde: Horde;
  readonly pacing: PacingDirector;
  readonly director: LevelDirector;
}

const FACTIONS = {
  player: { fears: ["monster", "zombie"], allies: ["security", "staff"] },
  security: { hunts: ["monster", "zombie"], allies: ["staff", "player"], sharedBelief: true },
  staff: { fears: ["monster", "zombie"], allies: ["security", "player"] },
  monster: { hunts: ["player", "security", "staff"], profile: { passes: ["vents"] } },
  zombie: { profile: { runSpeed: 2.5, opensDoors: false } },
};

export function kindsFor(level: Level, settings: StationSettings): Kinds {
  const { speed, hungerSeconds } = difficultyOf(settings);
  const fight = shoot({ range: 7, standOff: 5, aimSeconds: 0.5, reloadSeconds: 1 });
  return {
    monster: monsterKind({
      radius: 0.9,
      passes: ["vents"],
      speed,
      hungerSeconds,
      darkSight: 0.8,
      // It notices the staff slowly, or it would spend the game killing them.
      suspicion: ({ faction }) => (faction === "staff" ? 0.1 : 1),
      searchSeconds: 30,
      retreatSeconds: 6,
      restSeconds: 5,
      retreatRange: 9,
    }),
    guard: guardKind({ torch: 4, searchSeconds: 8, tree: (usual) => selector(fight, usual) }),
    staff: bystanderKind({
      places: placesOf(level, ["desk", "bunk", "table", "safe"]),
      ownPlaces: ["desk", "bunk"],
      speed: 4,
      startHour: 16,
      routine: [
        { from: 8, do: "work", breaks: true },
        { from: 18, do: "eat" },
        { from: 20 },
        { from: 21, do: "sleep" },
      ],
    }),
    follower: followerKind(),
  };
}

export function createCast(level: Level, seed: number, settings: StationSettings): Cast {
  const grid = copyGrid(level.grid);
  const at = (kind: string): Point => marked(level, kind)[0];

  // It locks doors against the player alone, so it is made first, and everybody else is given its key.
  const director = createLevelDirector(grid, {
    seed,
    start: at("exit"),
    items: partsOf(level),
  });
  applyLocks(director);
  const { keys } = director;

  const npcs = createWorld(grid, {
    seed,
    kinds: kindsFor(level, settings),
    factions: FACTIONS,
    noiseKinds: NOISE_KINDS,
    agents: [
      { id: MONSTER, kind: "monster", position: at("monster"), keys },
      { id: FOLLOWER, kind: "follower", position: at("follower"), leader: PLAYER_ID, keys },
      ...guardsOf(level).map((guard) => ({ ...guard, kind: "guard" as const, faction: "security", keys })),
      ...marked(level, "desk").map((position) => ({ kind: "staff" as const, position, keys })),
    ],
  });
  const horde = createHorde(grid, { seed, actors: {}, ticksPerSecond: 2.5, zombieRange: 7 });
  const pacing = createPacingDirector(grid, {
    seed,
    hints: settings.director,
    withdrawRange: 14,
    quietSeconds: 8,
    hintSeconds: 8,
    vagueness: 8,
    reliefSeconds: 25,
  });
  return { npcs, horde, pacing, director };
}
