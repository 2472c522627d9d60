// The truth about a house, as the game states it, and what is plain to somebody standing in one of its rooms.
import { checkList, checkNumber, checkObject } from "../core/checks.js";
import { type Clock, frameTime } from "../core/clock.js";
import { clamp } from "../core/maths.js";
import { checkNearMisses } from "../core/near-miss.js";
import { enqueue, type TimedQueue } from "../core/timed-queue.js";
import type { Spot } from "../space/rooms/house.js";
import { rangeOfNoise, type RoomAcoustics, type RoomNoise } from "../space/rooms/room-acoustics.js";
import { checkSpot, type RoomGraph, roomIn } from "../space/rooms/room-graph.js";

/** How far along the viewer's room something is, or null if it is anywhere else. A room has no hiding places. */
export function seeInRoom(graph: RoomGraph, viewer: Spot, thing: Spot | null): number | null {
  return thing?.room === viewer.room ? clamp(thing.x, 0, roomIn(graph, viewer.room).width) : null;
}

const NOISE_FIELDS = ["spot", "kind", "range", "time"];

export function checkRoomNoises(
  graph: RoomGraph,
  noises: readonly RoomNoise[],
  acoustics: RoomAcoustics,
  latest: number,
): void {
  checkList("noises", noises);
  noises.forEach((noise, i) => {
    checkObject(`noises[${i}]`, noise);
    checkNearMisses(`noises[${i}]`, noise, NOISE_FIELDS);
    checkSpot(graph, `noises[${i}].spot`, noise.spot);
    const usualRange = rangeOfNoise(noise.kind, acoustics);
    checkNumber(`noises[${i}].range`, noise.range ?? usualRange, 0);
    checkNumber(`noises[${i}].time, in seconds on the listener's clock,`, noise.time ?? 0, -latest, latest);
  });
}

export function queueRoomNoises(
  queue: TimedQueue<RoomNoise>,
  noises: readonly RoomNoise[],
  clock: Clock,
): void {
  for (const { spot, kind, range, time } of noises) {
    enqueue(
      queue,
      clock,
      {
        spot: { room: spot.room, x: spot.x },
        kind,
        range: range ?? undefined,
        time: time ?? frameTime(clock),
      },
      time ?? undefined,
    );
  }
}
