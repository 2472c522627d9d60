import type { Spot } from "../../space/rooms/house.js";
import { roomIn, type RoomRoute, routeBetween } from "../../space/rooms/room-graph.js";
import { type RoomTracker, RUN, WALK } from "./room-tracker.js";

/** How much a noise of some range counts, when it comes by some route. */
export type Weigh = (route: RoomRoute, range: number) => number;

/** The share of tries at an item that are supposed to end in a zap. */
const ZAP_SHARE = 0.5;

/** By state, how many noises a second the player makes without leaving the room, each counted by `weigh`. */
export function noiseRates(tracker: RoomTracker, listener: Spot, weigh: Weigh): Float64Array {
  const { graph, rooms, speeds, settings } = tracker;
  const rates = new Float64Array(3 * rooms.length);
  rooms.forEach(({ samples, items, triesPerMetre }, room) => {
    let [walking, running, trying] = [0, 0, 0];
    for (const sample of samples) {
      const route = routeBetween(graph, listener, sample);
      walking += weigh(route, settings.walkRange);
      running += weigh(route, settings.runRange);
    }
    for (const item of items) {
      const route = routeBetween(graph, listener, item);
      trying +=
        ZAP_SHARE * weigh(route, settings.zapRange) + (1 - ZAP_SHARE) * weigh(route, settings.itemRange);
    }
    const stepsPerMetre = 1 / (settings.stride * samples.length);
    rates[3 * room + WALK] = speeds[WALK] * (walking * stepsPerMetre + trying * triesPerMetre);
    rates[3 * room + RUN] = speeds[RUN] * (running * stepsPerMetre + trying * triesPerMetre);
  });
  return rates;
}

/** By exit, its `perMetre` with the door's noise counted by `weigh`. Nobody enters a watched room unseen. */
export function exitRates(tracker: RoomTracker, listener: Spot, weigh: Weigh): Float64Array {
  const { graph, exits, settings } = tracker;
  const watched = watchedRoom(tracker, listener);
  return Float64Array.from(exits, ({ to, spot, perMetre }) =>
    to === watched ? 0 : perMetre * weigh(routeBetween(graph, listener, spot), settings.doorRange),
  );
}

export function watchedRoom({ graph, settings }: RoomTracker, listener: Spot): number {
  return settings.seesOwnRoom ? roomIn(graph, listener.room).index : -1;
}
