import type { Options, Settings } from "../../core/options.js";
import { ROOM_ACOUSTICS_OPTIONS } from "../../space/rooms/room-acoustics.js";

const SPEED = { min: 0.1, max: 30, unit: "m/s" };

export const PLAYER_PACE_OPTIONS = {
  playerWalkSpeed: { ...SPEED, default: 1.95, about: "How fast the player walks." },
  playerRunSpeed: { ...SPEED, default: 4.275, about: "How fast the player runs." },
} satisfies Options;

/**
 * The options of `createRoomTracker`, which `createStalker` also takes. They include `ROOM_ACOUSTICS_OPTIONS`. Give the
 * tracker the same acoustics as `hearInHouse`, because it uses them to work out where a sound came from.
 */
export const ROOM_TRACKER_OPTIONS = {
  ...ROOM_ACOUSTICS_OPTIONS,
  ...PLAYER_PACE_OPTIONS,
  gaitRate: {
    default: 0.55,
    min: 0.001,
    max: 200,
    unit: "per second",
    about: "How often the player is assumed to choose again whether to stand, walk or run.",
  },
  leakRate: {
    default: 0.005,
    min: 0.000001,
    max: 1,
    unit: "per second",
    about: "How often the player is assumed to jump to a random room, as after a respawn.",
  },
  volumeBlur: {
    default: 0.25,
    min: 0.05,
    max: 3,
    unit: "",
    about: "Uncertainty about a volume, added to hearingError because rooms are sampled only every metre.",
  },
  seesOwnRoom: {
    default: true,
    about: "Whether the listener would see the player come in, so that its own room is ruled out.",
  },
} satisfies Options;

/** The player's walking and running speeds, in metres a second. */
export type PlayerPace = Settings<typeof PLAYER_PACE_OPTIONS>;
/** A value for each of `ROOM_TRACKER_OPTIONS`. */
export type RoomTrackerSettings = Settings<typeof ROOM_TRACKER_OPTIONS>;
