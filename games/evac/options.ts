import { HORDE_OPTIONS, type Options, type Settings } from "earshot";

export const EVAC_OPTIONS = {
  actors: {
    default: 200,
    min: 200,
    max: 100_000,
    unit: "",
    whole: true,
    about:
      "How many people there are, zombies included. The map and the mission grow to match. A small level gets fewer.",
  },
  terrain: {
    default: "open",
    choices: ["open", "mazy", "cavern"] as const,
    about: "The kind of map that is made when no level is given.",
  },
  groans: HORDE_OPTIONS.groans,
  screams: HORDE_OPTIONS.screams,
  pointing: HORDE_OPTIONS.pointing,
  harmless: { default: false, about: "Whether zombies neither catch survivors nor damage the vehicle." },
  playOn: {
    default: false,
    about: "Whether the game goes on, quota or no quota, while anybody is left to save.",
  },
  quota: {
    default: 90,
    min: 1,
    max: 200,
    unit: "",
    whole: true,
    about:
      "How many must be saved in an open game of 200. A larger game asks for more, and the terrain counts too.",
  },
  timeLimit: {
    default: 150,
    min: 1,
    max: 750,
    unit: "seconds",
    about: "How long the player has in a game of 200. A larger game allows longer.",
  },
} satisfies Options;

export type EvacSettings = Settings<typeof EVAC_OPTIONS>;
