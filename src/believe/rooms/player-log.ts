// What a game has seen its player do. It is the truth, so no NPC may hold it: only the model learnt from it.
import { checkChoice, checkNumber, checkObject, checkSpelling } from "../../core/checks.js";
import type { Spot } from "../../space/rooms/house.js";
import {
  checkSpot,
  checkSpots,
  farSide,
  type GraphRoom,
  type RoomGraph,
  roomIn,
} from "../../space/rooms/room-graph.js";
import { type Gait, GAITS } from "./player-model.js";
import { placesIn, planLengths, PLANS } from "./visits.js";

/**
 * A record of how the player has moved, which `observePlayer` fills and `learnPlayerModel` reads. It keeps only sums,
 * so it does not grow.
 *
 * A log knows where the player is, so it belongs to your game. Never give it to an NPC.
 */
export interface PlayerLog {
  /** The time spent in each gait, without the time under pursuit. */
  readonly seconds: Record<Gait, number>;
  /** The number of finished visits to rooms. */
  visits: number;
  /** The number of visits with a choice of doors on which the player went on to another room. */
  wentOn: number;
  /** The number of visits with a choice of doors on which the player went back. */
  wentBack: number;
  /** Sums for the least-squares fit: over all visits, the length of each possible route times that of each other. */
  readonly planByPlan: number[][];
  /** Sums for the least-squares fit: over all visits, the length of each possible route times the distance walked. */
  readonly planByWalked: number[];
  /** The visit that is under way, or null before the first observation. */
  visit: Visit | null;
}

interface Visit {
  readonly room: string;
  readonly cameFrom: string | null;
  readonly entry: number;
  /** As they lay on entering. */
  readonly items: readonly number[];
  x: number;
  walked: number;
  wasPursued: boolean;
}

/** What the player is doing in one frame, which you pass to `observePlayer`. */
export interface PlayerObservation {
  readonly spot: Spot;
  readonly gait: Gait;
  /** Whether a monster is pursuing the player. The default is false. */
  readonly isPursued?: boolean;
  /** Where items lie. By default, there are none. */
  readonly items?: readonly Spot[];
}

/** Returns an empty log for `observePlayer` to fill. */
export function createPlayerLog(): PlayerLog {
  return {
    seconds: { stand: 0, walk: 0, run: 0 },
    visits: 0,
    wentOn: 0,
    wentBack: 0,
    planByPlan: PLANS.map(() => PLANS.map(() => 0)),
    planByWalked: PLANS.map(() => 0),
    visit: null,
  };
}

/**
 * Adds a frame of `dt` seconds to a log of the player's movement. Call it on every frame.
 *
 * The log sums the time in each gait. For each visit to a room, it records the distance walked and whether the player
 * went on or back. Running away says nothing about habits, so time under pursuit is left out, and so is any visit with
 * pursuit in it. A visit that ends with a jump to a room that is not next door is also left out.
 */
export function observePlayer(log: PlayerLog, graph: RoomGraph, seen: PlayerObservation, dt: number): void {
  checkObject("The observation", seen);
  if (seen.isPursued === undefined || seen.items === undefined)
    checkSpelling("field of the observation", seen, ["isPursued", "items"]);
  const { spot, gait, isPursued = false, items = [] } = seen;
  const room = checkSpot(graph, "spot", spot);
  checkChoice("gait", gait, GAITS);
  checkChoice("isPursued", isPursued, [true, false]);
  checkNumber("dt", dt, 0);

  if (log.visit?.room !== spot.room) {
    checkSpots(graph, "items", items);
    const last = log.visit;
    const isByDoor = room.doorways.some((doorway) => farSide(graph, doorway).room === last?.room);
    if (last && isByDoor && !last.wasPursued) addVisit(log, last, roomIn(graph, last.room), room.id);
    log.visit = {
      room: room.id,
      cameFrom: last && isByDoor ? last.room : null,
      entry: spot.x,
      items: placesIn(room, items),
      x: spot.x,
      walked: 0,
      wasPursued: false,
    };
  }
  log.visit.walked += Math.abs(spot.x - log.visit.x);
  log.visit.x = spot.x;
  if (isPursued) log.visit.wasPursued = true;
  else log.seconds[gait] += dt;
}

function addVisit(log: PlayerLog, visit: Visit, { width, doorways }: GraphRoom, goneTo: string): void {
  log.visits++;
  if (visit.cameFrom !== null && doorways.length > 1)
    log[goneTo === visit.cameFrom ? "wentBack" : "wentOn"]++;
  const lengths = planLengths(width, visit.entry, visit.x, visit.items);
  lengths.forEach((length, plan) => {
    log.planByWalked[plan] += length * visit.walked;
    lengths.forEach((other, i) => (log.planByPlan[plan][i] += length * other));
  });
}
