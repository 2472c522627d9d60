import type { Options, Settings } from "../../core/options.js";
import { ROOM_ACOUSTICS_OPTIONS } from "../../space/rooms/room-acoustics.js";

const SPEED = { min: 0.1, max: 30, unit: "m/s" };

export const PLAYER_PACE_OPTIONS = {
  playerWalkSpeed: { ...SPEED, default: 1.95, about: "How fast the player walks." },
  playerRunSpeed: { ...SPEED, default: 4.275, about: "How fast the player runs." },
} satisfies Options;

export const ROOM_TRACKER_OPTIONS = {
  ...ROOM_ACOUSTICS_OPTIONS,
  ...PLAYER_PACE_OPTIONS,
  gaitRate: {
    default: 0.55,
    min: 0.001,
    max: 200,
    unit: "per second",
    about: "How often the player picks a gait afresh, by the model's shares.",
  },
  leakRate: {
    default: 0.005,
    min: 0.000001,
    max: 1,
    unit: "per second",
    about: "How often the player is supposed to turn up anywhere at all, as after a respawn.",
  },
  volumeBlur: {
    default: 0.25,
    min: 0.05,
    max: 3,
    unit: "",
    about: "Doubt about a volume on top of hearingError, since the tracker tries places only a metre apart.",
  },
  seesOwnRoom: {
    default: true,
    about: "Whether the listener would see the player come in, so that belief need never enter its room.",
  },
} satisfies Options;

export type PlayerPace = Settings<typeof PLAYER_PACE_OPTIONS>;
export type RoomTrackerSettings = Settings<typeof ROOM_TRACKER_OPTIONS>;
