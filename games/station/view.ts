import {
  actorOfTarget,
  type AlertLevel,
  atan2,
  canSee,
  COMPASS_X,
  COMPASS_Y,
  distance,
  type Grid,
  hordeTargets,
  hypot,
  type MonsterState,
  type Point,
} from "earshot";
import type { Level } from "earshot/levels";
import { timeOf } from "../clock.js";
import { type Utterance, utterancesAt } from "../kit/stealth/barks.js";
import type { Pebble } from "../kit/stealth/pebble.js";
import { sightOf, type Walking } from "../kit/stealth/view.js";
import { refusalIn } from "../refusal.js";
import { LINES } from "./lines.js";
import type { Din } from "./noises.js";
import type { Npc } from "./npcs.js";
import { difficultyOf } from "./options.js";
import { hatchOf, wantedPart } from "./rules/parts.js";
import { atHand, type Usable } from "./rules/player.js";
import type { Announcement, Body, Player, World } from "./state.js";

/** In cells: how far the player sees in a clear line, and how far their motion tracker senses through walls. */
export const SIGHT_RANGE = 14;
export const TRACKER_RANGE = 16;
/** The tracker shows what moves faster than this, in cells a second. */
const TRACKED_SPEED = 0.5;

/** What the screen shows without "see what they think". It is drawn from this alone, and bots get no more. */
export interface StationView {
  readonly grid: Grid;
  /** The level's own, for the furniture: bunks, desks and safe places. */
  readonly markers: Level["markers"];
  readonly time: number;
  readonly secondsLeft: number;
  /** Why the player's last action did nothing, while that is news. */
  readonly refusal: string | null;
  readonly player: Readonly<Player>;
  readonly fullHealth: number;
  readonly atHand: Pick<Usable, "verb" | "position"> | null;
  readonly hatch: Point;
  /** The part to unbolt, or null while one is carried and once all are fitted. */
  readonly wanted: { readonly name: string; readonly position: Point } | null;
  readonly parts: { readonly fitted: number; readonly needed: number };
  /** Those of the crew who are in sight, and the follower wherever she is. */
  readonly crew: readonly CrewView[];
  readonly crewAlive: number;
  /** Null while it is out of sight. */
  readonly monster: MonsterView | null;
  /** Those in sight. */
  readonly zombies: readonly ZombieView[];
  /** The motion tracker: the cells where the monster or a zombie is moving out of sight. */
  readonly blips: readonly { readonly position: Point; readonly isLarge: boolean }[];
  readonly bodies: readonly Body[];
  readonly flares: readonly Pebble[];
  /** Those that the player is near enough to hear. */
  readonly noises: readonly Din[];
  /** The shots of the last moments that were fired in sight. */
  readonly shots: readonly { readonly from: Point; readonly to: Point; readonly time: number }[];
  readonly barks: readonly Utterance[];
  readonly announcement: Announcement | null;
  readonly isBreached: boolean;
  /** The player's heartbeat, from 0 to 1. */
  readonly tension: number;
}

export interface CrewView extends Walking {
  readonly role: "guard" | "staff" | "follower";
  readonly state: string;
  readonly alert: AlertLevel;
  readonly saying: string | null;
  /** What one of the staff is doing, such as "work", "eat", "sleep" or "cower". */
  readonly animation: string | null;
  /** Whether the follower has been knocked down. */
  readonly isDown: boolean;
  readonly hidingPlace: string | null;
}

export interface MonsterView extends Walking {
  readonly radius: number;
  readonly state: MonsterState;
  /** How far through a blow it is, from 0 to 1. */
  readonly swing: number | null;
  readonly isLurking: boolean;
}

export interface ZombieView {
  readonly id: string;
  readonly position: Point;
  readonly facing: number;
}

export function viewStation(world: World): StationView {
  const { grid, level, settings, npcs, pacing, state } = world;
  const { player } = state;
  const time = timeOf(state);
  const usable = atHand(world);
  const part = wantedPart(world);
  const zombies = viewZombies(world);
  const away = ({ position }: { readonly position: Point }): number => distance(position, player.position);
  const isInSight = (thing: { readonly position: Point }): boolean =>
    away(thing) <= SIGHT_RANGE && canSee(grid, player.position, thing.position);
  const monster = npcs.agents.find((agent) => agent.kind === "monster")!;
  const crew = npcs.agents.filter((agent) => agent.kind !== "monster");
  const seen = crew.filter((agent) => agent.kind === "follower" || (!agent.hidingPlace && isInSight(agent)));
  const isMonsterSeen = isInSight(monster);
  const isTracked =
    !isMonsterSeen &&
    away(monster) <= TRACKER_RANGE &&
    hypot(monster.velocity.x, monster.velocity.y) > TRACKED_SPEED;
  return {
    grid,
    markers: level.markers,
    time,
    secondsLeft: Math.max(0, settings.timeLimit - time),
    refusal: refusalIn(state),
    player: { ...player },
    fullHealth: difficultyOf(settings).health,
    atHand: usable ? { verb: usable.verb, position: usable.position } : null,
    hatch: hatchOf(world),
    wanted: part && !player.isCarrying ? { name: part.name, position: part.position } : null,
    parts: {
      fitted: state.metrics.partsDelivered,
      needed: Math.min(settings.parts, world.director.items.length),
    },
    crew: seen.map(viewCrew),
    crewAlive: crew.filter(({ kind }) => kind !== "follower").length,
    monster: isMonsterSeen ? viewMonster(monster) : null,
    zombies: zombies.filter(isInSight),
    blips: [
      ...(isTracked ? [{ position: cellUnder(monster.position), isLarge: true }] : []),
      ...zombies
        .filter((zombie) => away(zombie) <= TRACKER_RANGE && !isInSight(zombie))
        .map(({ position }) => ({ position: cellUnder(position), isLarge: false })),
    ],
    bodies: state.bodies,
    flares: state.flares,
    noises: state.noises.filter((noise) => away(noise) <= noise.range),
    shots: state.events.flatMap((event) => {
      const shooter = event.type === "shot" && seen.find(({ id }) => id === event.agent);
      return shooter ? { from: shooter.position, to: event.position, time: event.time } : [];
    }),
    barks: utterancesAt(grid, state.events, time, LINES),
    announcement: state.announcement,
    isBreached: state.breachedAt !== null,
    tension: pacing.players.at(0)?.tension ?? 0,
  };
}

export function viewZombies({ horde }: World): ZombieView[] {
  return hordeTargets(horde).map(({ id, position }) => {
    const heading = horde.actors.heading[actorOfTarget(horde, id)!];
    return { id, position, facing: atan2(COMPASS_Y[heading], COMPASS_X[heading]) };
  });
}

export function viewMonster(monster: Npc & { kind: "monster" }): MonsterView {
  const { swing, isLurking, options, state } = monster;
  return { ...viewWalker(monster), radius: options.radius, state: state as MonsterState, swing, isLurking };
}

export function viewCrew(agent: Exclude<Npc, { kind: "monster" }>): CrewView {
  const { kind: role, state, alert, suspended: isDown, hidingPlace } = agent;
  const { saying = null, animation = null } = agent.kind === "staff" ? agent : {};
  return { ...viewWalker(agent), role, state, alert, saying, animation, isDown, hidingPlace };
}

function viewWalker({ id, position, facing, awareness, options }: Npc): Walking {
  return { id, position, facing, awareness, sight: sightOf(options) };
}

function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}
