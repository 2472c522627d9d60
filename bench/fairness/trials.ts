export interface Trial {
  readonly game: string;
  readonly level?: string;
  /** A bot with one bad habit, which must cost it more than half of its wins. */
  readonly foil?: string;
  /** The NPC states that the skilled bot's runs must all have met. */
  readonly states?: readonly string[];
  /** The metrics that must be above 0 in at least one of the skilled bot's runs. */
  readonly metrics?: readonly string[];
}

const dread = { game: "dread", foil: "sprinter", states: ["passive", "investigate", "afraid", "attack"] };

export const TRIALS: readonly Trial[] = [
  { game: "hunt", level: "house" },
  { game: "hunt", level: "manor", metrics: ["lockersOpened", "bodiesFound", "stairsTaken"] },
  { game: "haunt" },
  { ...dread, level: "cottage" },
  { ...dread, level: "villa" },
  { ...dread, level: "mansion" },
  { game: "gala", foil: "brazen", states: ["unaware", "suspicious", "alert", "crisis"] },
  { game: "evac" },
  { game: "isle" },
  { game: "station", states: ["stalking", "search", "crisis"] },
];
