// Sense and believe. The tracker runs beside the state machine, whatever state that is in.
import { hearSilence } from "../../believe/rooms/hear-silence.js";
import { hearSound } from "../../believe/rooms/hear-sound.js";
import { roomBeliefAt, seeRoomEmpty } from "../../believe/rooms/room-belief.js";
import type { RoomTracker } from "../../believe/rooms/room-tracker.js";
import { frameTime, tickTime } from "../../core/clock.js";
import { clamp, lerp } from "../../core/maths.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import type { Tracer } from "../../core/trace.js";
import { hearInHouse } from "../../sense/room-hearing.js";
import { seeInRoom } from "../../sense/room-truth.js";
import { traceNoiseRoute } from "../../sense/trace-truth.js";
import type { Spot } from "../../space/rooms/house.js";
import { doorName } from "../../space/rooms/names.js";
import type { RoomNoise } from "../../space/rooms/room-acoustics.js";
import { farSide, roomIn } from "../../space/rooms/room-graph.js";
import { emit, nearest } from "./context.js";
import { marking, markingDoor } from "./overlays.js";
import type { StalkerState } from "./state.js";

/** The weight of one tick's movement in the estimate of the player's velocity. */
const VELOCITY_BLEND = 0.3;
/** Movement faster than this multiple of running speed is a respawn or a shove, so the estimate is clamped. */
const FASTEST_PACE = 3;
/** A player who vanishes this near a door, in metres, was seen to take it. */
const AT_THE_DOOR = 1;
/** Silence is applied in batches of this many ticks, and before each sound. The filter is exact for any duration. */
const TICKS_PER_SILENCE = 4;

export function track(
  state: StalkerState,
  tracker: RoomTracker,
  player: Spot | null,
  noises: readonly RoomNoise[],
  trace?: Tracer,
): void {
  const { graph } = tracker;
  const { spot, quarry, options } = state;
  const seenAt = state.passing ? null : seeInRoom(graph, spot, player);
  const sounds = noises.flatMap((noise) => {
    const sound = hearInHouse(graph, spot, noise, options);
    if (sound && trace) traceNoiseRoute(trace, graph, spot, noise.spot);
    return sound ?? [];
  });
  for (const sound of sounds) {
    state.lastSound = { ...sound, time: tickTime(state.clock) };
    emit(state, { type: "heard", ...sound });
    trace?.({
      stage: "sensed",
      part: "hearing",
      label: sound.door ? doorName(graph, spot.room, sound.door) : "this room",
      says: `heard a noise ${sound.door ? `through ${doorName(graph, spot.room, sound.door)}` : "in its own room"}`,
      values: { volume: sound.volume },
      ...(sound.door && markingDoor(graph, spot.room, sound.door)),
    });
  }

  if (seenAt !== null) {
    state.quarry = sighting(state, seenAt);
    state.silentTicks = 0;
    if (!quarry) state.belief = roomBeliefAt(tracker, spot.room);
    trace?.({
      stage: "sensed",
      part: "sight",
      label: "player",
      says: "saw the player",
      values: { x: seenAt, velocity: state.quarry.velocity },
      ...marking(graph, { room: spot.room, x: seenAt }),
    });
    return;
  }

  state.quarry = null;
  const { doorways } = roomIn(graph, spot.room);
  const exit = quarry && doorways.length > 0 && nearest(doorways, quarry.x);
  if (exit && Math.abs(exit.x - quarry.x) <= AT_THE_DOOR)
    state.belief = roomBeliefAt(tracker, farSide(graph, exit).room);
  if (++state.silentTicks >= TICKS_PER_SILENCE || sounds.length > 0) {
    hearSilence(tracker, state.belief, spot, state.silentTicks * TICK_SECONDS);
    state.silentTicks = 0;
  }
  for (const sound of sounds) hearSound(tracker, state.belief, spot, sound);
  if (!state.passing) seeRoomEmpty(tracker, state.belief, spot.room);
}

/** The player moves once a frame, however many ticks that has, so their pace is measured between frames. */
function sighting({ quarry, clock, options }: StalkerState, x: number): NonNullable<StalkerState["quarry"]> {
  const time = frameTime(clock);
  if (!quarry) return { x, velocity: 0, time };
  const seconds = time - quarry.time;
  if (seconds <= 0) return quarry;
  const fastest = FASTEST_PACE * options.playerRunSpeed;
  const pace = clamp((x - quarry.x) / seconds, -fastest, fastest);
  const blend = Math.min(1, (VELOCITY_BLEND * seconds) / TICK_SECONDS);
  return { x, velocity: lerp(quarry.velocity, pace, blend), time };
}
