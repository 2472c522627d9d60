import { routeBetween } from "earshot";
import { timeOf } from "../clock.js";
import { refusalIn } from "../refusal.js";
import { isBarred } from "./rules/doors.js";
import type { HauntState, RoomView, World } from "./state.js";

/** What the screen shows without "see what they think". It is drawn from this alone, and bots get no more. */
export interface HauntView extends Readonly<
  Pick<HauntState, "phase" | "player" | "offered" | "visited" | "omens" | "wokeAt">
> {
  readonly time: number;
  readonly secondsLeft: number;
  /** Why the player's last action did nothing, while that is news. */
  readonly refusal: string | null;
  readonly lives: number;
  readonly offerings: number;
  readonly room: RoomView;
  /** Only what happened in this room. */
  readonly news: HauntState["news"];
  /** `seenIn` is the room where it lies, if the player has been there. */
  readonly wanted: { readonly name: string; readonly seenIn: Pick<RoomView, "id" | "name"> | null } | null;
  /** Only while it is in this room. */
  readonly monster: MonsterView | null;
  /** A door that the monster is behind, or after the ritual one that leads to it. */
  readonly stirring: Stirring | null;
}

interface MonsterView {
  readonly x: number;
  readonly facing: number;
  readonly isPursuing: boolean;
  /** How far through a blow it is, from 0 to 1. */
  readonly swing: number | null;
}

interface Stirring {
  readonly door: string;
  /** From 0 to 1, when it is right at the door. */
  readonly nearness: number;
  readonly isBlocked: boolean;
}

/** In metres: how far behind a door the monster can be made out. */
const FELT_WITHIN = 6;
/** The nearness of a scent that has come from further off. */
const FAINTEST = 0.3;

export function viewHaunt(world: World): HauntView {
  const { settings, stalker, state, survey } = world;
  const { phase, player, offered, visited, omens, wokeAt } = state;
  const time = timeOf(state);
  const room = survey.rooms.get(player.spot.room)!;
  const lair = survey.wanted?.spot?.room;
  const isHere = stalker.spot.room === room.id && stalker.passing === null;
  return {
    phase,
    player,
    offered,
    visited,
    omens,
    wokeAt,
    time,
    secondsLeft: Math.max(0, state.deadline - time),
    refusal: refusalIn(state),
    lives: settings.lives - state.metrics.deaths,
    offerings: settings.offerings,
    room,
    news: state.news.filter(({ spot }) => spot.room === room.id),
    wanted: survey.wanted && {
      name: survey.wanted.name,
      seenIn: lair !== undefined && visited.includes(lair) ? nameOnly(survey.rooms.get(lair)!) : null,
    },
    monster: isHere
      ? {
          x: stalker.spot.x,
          facing: stalker.facing,
          isPursuing: stalker.state === "pursuing",
          swing: stalker.swing,
        }
      : null,
    stirring: isHere ? null : stirringIn(world, room),
  };
}

function nameOnly({ id, name }: RoomView): Pick<RoomView, "id" | "name"> {
  return { id, name };
}

function stirringIn(world: World, room: RoomView): Stirring | null {
  const { stalker, state, survey } = world;
  const { spot, passing } = stalker;
  if (spot.room === room.id) return { door: passing!, nearness: 1, isBlocked: false };
  const door = room.doors.find(({ beyond }) => beyond === spot.room);
  if (door) {
    const { x } = survey.rooms.get(spot.room)!.doors.find(({ id }) => id === door.id)!;
    const nearness = 1 - Math.abs(x - spot.x) / FELT_WITHIN;
    if (nearness > (state.phase === "ritual" ? 0 : FAINTEST))
      return { door: door.id, nearness, isBlocked: isBarred(world, door.id) };
  }
  if (state.phase === "ritual") return null;
  return {
    door: routeBetween(survey.graph, state.player.spot, spot).via!.door,
    nearness: FAINTEST,
    isBlocked: false,
  };
}
