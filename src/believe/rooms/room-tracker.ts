// A Bayes filter over rooms: a hidden Markov model in continuous time. Its states are room × gait, numbered 3 × room +
// gait.
import { checkObject, checkTexts } from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import { hypot } from "../../core/maths.js";
import { resolveOptions } from "../../core/options.js";
import type { Spot } from "../../space/rooms/house.js";
import { checkSoundGraph } from "../../space/rooms/room-acoustics.js";
import { checkSpots, farSide, type GraphRoom, type RoomGraph, roomIn } from "../../space/rooms/room-graph.js";
import { ROOM_TRACKER_OPTIONS, type RoomTrackerSettings } from "./options.js";
import { checkPlayerModel, GAITS, type PlayerModel } from "./player-model.js";
import { visitLength } from "./visits.js";

/** Indices into `GAITS`. A player who stands makes no noise and takes no door. */
export const [WALK, RUN] = [1, 2];

/** The third argument of `createRoomTracker`. It also takes `ROOM_TRACKER_OPTIONS`. */
export interface RoomTrackerOptions extends Partial<RoomTrackerSettings> {
  /** Where items lie. A player stays longer in their rooms, and makes noises there. */
  readonly items?: readonly Spot[];
  /** The ids of the rooms that the player can enter. By default, all. */
  readonly unlocked?: readonly string[];
}

/**
 * The lookup tables for tracking a player in one house with one player model, which `createRoomTracker` returns. Any
 * number of beliefs can share one tracker.
 */
export interface RoomTracker {
  readonly graph: RoomGraph;
  readonly settings: RoomTrackerSettings;
  /** The player's shares of time spent standing, walking and running. */
  readonly shares: readonly number[];
  /** The player's speeds when standing, walking and running, in metres a second. */
  readonly speeds: readonly number[];
  /** The standard deviation allowed for in the logarithm of a volume. */
  readonly sigma: number;
  readonly rooms: readonly TrackedRoom[];
  readonly exits: readonly Exit[];
  /** A cache, by the listener's place. It never changes a result. */
  readonly silences: Map<number, Silence>;
  readonly scratch: readonly [Float64Array, Float64Array];
}

interface TrackedRoom {
  /** Its part in a belief that knows nothing: 0 if it is locked. */
  readonly flatChance: number;
  /** Evenly spaced, to stand for the whole room. */
  readonly samples: readonly Spot[];
  readonly items: readonly Spot[];
  /** How often each item is tried, for each metre that the player moves here. */
  readonly triesPerMetre: number;
}

interface Exit {
  readonly from: number;
  readonly to: number;
  readonly spot: Spot;
  /** How often it is taken, for each metre that the player moves in its room. */
  readonly perMetre: number;
}

/** The rates of all that can happen unheard, with the listener in one place. */
export interface Silence {
  /** No state is left, or heard, more often than this. */
  readonly fastest: number;
  /** By state: `fastest`, less the rate of leaving it or being heard in it. */
  readonly staying: Float64Array;
  /** By exit: its `perMetre`, times the chance of going unnoticed. */
  readonly slipping: Float64Array;
  /** The index of the room that nobody enters unnoticed, or -1. */
  readonly watched: number;
}

const SAMPLE_SPACING = 1;
const MOST_SAMPLES = 64;

/**
 * Creates a tracker, which turns sounds and silence into the chance that the player is in each room of a house. Create
 * a new tracker when the house, the model, the items or the locks change, and call `carryRoomBelief`.
 *
 * The tracker is a Bayes filter: a hidden Markov model in continuous time (a Wonham filter). Each room has three
 * states, for a player who stands, walks or runs there. A moving player leaves a room at the rate that the model gives,
 * by any of its doors with equal chance. A slow leak to every unlocked room (`leakRate`) lets the belief recover from a
 * respawn that it was not told about.
 *
 * The tracker does not know where in a room the player is, which way they are heading, or that they may react to the
 * monster. Each room is sampled every metre, at up to 64 places, so volumes are judged more roughly in wider rooms. The
 * cost of each update grows in proportion to the size of the house.
 */
export function createRoomTracker(
  graph: RoomGraph,
  model: PlayerModel,
  options: RoomTrackerOptions = {},
): RoomTracker {
  checkSoundGraph(graph);
  checkPlayerModel(model);
  checkObject("The options", options);
  const { items = [], unlocked = graph.rooms.map(({ id }) => id), ...given } = options;
  const settings = resolveOptions(ROOM_TRACKER_OPTIONS, given);
  checkSpots(graph, "items", items);
  checkTexts("unlocked", unlocked);
  const open = new Set(unlocked.map((id) => roomIn(graph, id)));
  if (open.size === 0) throw new InputError("unlocked is empty. List the rooms that the player can be in.");

  const exits: Exit[] = [];
  const rooms = graph.rooms.map((room) => {
    const ways = room.doorways
      .map((spot) => ({ spot, beyond: roomIn(graph, farSide(graph, spot).room) }))
      .filter(({ beyond }) => open.has(beyond) || !open.has(room));
    const length = visitLength({ ...room, doorways: ways.map(({ spot }) => spot) }, model, items);
    for (const { spot, beyond } of ways)
      exits.push({ from: room.index, to: beyond.index, spot, perMetre: 1 / (length * ways.length) });
    const itemsHere = items.filter((item) => item.room === room.id).map(({ x }) => ({ room: room.id, x }));
    return {
      flatChance: open.has(room) ? 1 / open.size : 0,
      samples: samplesOf(room),
      items: itemsHere,
      triesPerMetre: model.tryItem / (length * Math.max(1, itemsHere.length)),
    };
  });
  const states = GAITS.length * rooms.length;
  return {
    graph,
    settings,
    shares: GAITS.map((gait) => model.shares[gait]),
    speeds: [0, settings.playerWalkSpeed, settings.playerRunSpeed],
    sigma: hypot(settings.hearingError, settings.volumeBlur),
    rooms,
    exits,
    silences: new Map(),
    scratch: [new Float64Array(states), new Float64Array(states)],
  };
}

function samplesOf({ id, width }: GraphRoom): Spot[] {
  const count = Math.min(MOST_SAMPLES, Math.ceil(width / SAMPLE_SPACING));
  return Array.from({ length: count }, (_, i) => ({ room: id, x: ((i + 0.5) * width) / count }));
}
