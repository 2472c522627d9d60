import type { Options, Settings } from "../core/options.js";
import type { Point } from "../core/point.js";
import type { Traceable } from "../core/trace.js";
import type { Tuning } from "../core/tuning.js";
import type { Level } from "../levels/level.js";
import type { Grid } from "../space/grid/grid.js";

/** Every game is stepped this many times a second, on screen and off. */
export const GAME_TICKS_PER_SECOND = 60;

/** How it ended for the player. */
export type Outcome = "won" | "lost" | "timeout";

export interface Setup<Declared extends Options = Options> {
  readonly seed: number;
  readonly settings: Settings<Declared>;
  /** The user's level, or one of the game's `levels`. It is used for many runs, so play on a `copyGrid`. */
  readonly level?: Level;
  /** What `remember` returned for this player's last run. A playtest gives none. */
  readonly memory?: string;
}

/** Makes a player for one run. It is shown only what a person would be, and presses the same buttons. */
export type Bot<View, Input> = (seed: number) => (view: View) => Input;

/** Anybody or anything with a cone of sight. A guard or a bystander is one as it stands. */
export interface Watcher {
  readonly position: Point;
  readonly facing: number;
  readonly options: { readonly sightRange: number; readonly sightAngle: number };
}

/** One of several players. */
export interface WatchedPlayer {
  /** The name that a report shows. */
  readonly id: string;
  readonly position: Point;
  /** Whether the watchers are on to this player. */
  readonly isSpotted?: boolean;
  /** If nobody is ever caught in a lost run, those who were spotted as it ended count as caught, or else all. */
  readonly isCaught?: boolean;
}

/** Something to mark on a report's maps. "exit", "loot", "door", "hiding place" and "guard" have shapes of their own. */
export interface Landmark {
  readonly kind: string;
  readonly name?: string;
  readonly position: Point;
}

/** Who is looking where, at one moment. Give `player` and `isSpotted`, or else `players`. */
export interface Lookout {
  /** With its doors as they are now. */
  readonly grid: Grid;
  readonly player?: Point;
  /** Whether the watchers are on to the player. */
  readonly isSpotted?: boolean;
  readonly players?: readonly WatchedPlayer[];
  readonly watchers: readonly Watcher[];
  /** What the game placed itself. They are read at the start, and replace the level's markers of the same kinds. */
  readonly landmarks?: readonly Landmark[];
}

/** A game's rules, with no DOM. The same setup and the same inputs always give the same run. */
export interface Game<World = unknown, Input = unknown, View = unknown, Declared extends Options = Options> {
  readonly name: string;
  readonly options: Declared;
  create(setup: Setup<Declared>): World;
  /** Advances one tick, in place. The input is plain data. */
  step(world: World, input: Input): void;
  /** What the screen shows a person. */
  view(world: World): View;
  /** Null while the game goes on. */
  outcome(world: World): Outcome | null;
  metrics(world: World): Record<string, number>;
  /** `idle` and `skilled`, and any others. */
  readonly bots: Readonly<Record<string, Bot<View, Input>>>;

  /** The state that each NPC is in now, to be tallied, or how many are in each. */
  states?(world: World): readonly string[] | Readonly<Record<string, number>>;
  /** The world as plain data, for one that holds handles such as a squad. */
  save?(world: World): unknown;
  /** The world that was saved, given the setup that it was created with. */
  restore?(saved: unknown, setup: Setup<Declared>): World;
  /**
   * A few numbers that soon show if a run goes otherwise, such as where everybody stands. A recording checks them on
   * every tick, and the whole world at each keyframe. By default, the metrics.
   */
  pulse?(world: World): readonly number[];
  /** Between a recording's keyframes: by default, 10. More makes recording cheaper, and going back slower. */
  keyframeSeconds?(world: World): number;
  /** Its squads, crowds and the like, for the inspector. */
  npcs?(world: World): readonly Traceable[];
  /** For the heat maps of a playtest's report. */
  lookout?(world: World): Lookout;
  /** The options that can change during a run, and how to make the world follow. `changes` have been checked. */
  readonly tuning?: {
    readonly live: readonly string[];
    apply(world: World, changes: Partial<Settings<Declared>>): void;
  };
  /** The options of its NPCs, which can then change during a run too. For a world of agents, give `tuningOf` it. */
  npcTuning?(world: World): Tuning;
  /** What to carry over to the same player's next run, or null if there is nothing new. */
  remember?(world: World): string | null;
  /**
   * The levels that it ships with, by name, the default first. Without this, it takes no level.
   * A game that makes its own map from the seed, unless it is given a level, has an empty set.
   */
  readonly levels?: Readonly<Record<string, () => Level>>;
  /** Set it if the game cannot be played on a 3D level, so that one is refused before the game starts. */
  readonly isFlatOnly?: boolean;
}

/** A game less its bots, which is all that recording needs. Any game is one, whatever its input and view. */
export type Rules<World> = Omit<Game<World>, "bots">;
