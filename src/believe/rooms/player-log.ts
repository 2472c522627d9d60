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

/** Only sums are kept, so it is the same size after hours as after seconds. */
export interface PlayerLog {
  readonly seconds: Record<Gait, number>;
  visits: number;
  /** Of the visits that had a choice of door. */
  wentOn: number;
  wentBack: number;
  /** Over all visits, the sums of each plan's length times each plan's length. */
  readonly planByPlan: number[][];
  /** Over all visits, the sums of each plan's length times the distance that was walked. */
  readonly planByWalked: number[];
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

export interface PlayerObservation {
  readonly spot: Spot;
  readonly gait: Gait;
  /** By default, false. */
  readonly isPursued?: boolean;
  /** Where items lie. By default, there are none. */
  readonly items?: readonly Spot[];
}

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

/** Call it every frame. Flight says nothing of habits, so a visit with any pursuit in it is left out whole. */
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
