import type { Options, Settings } from "../core/options.js";
import type { Point } from "../core/point.js";
import type { Traceable } from "../core/trace.js";
import type { Tuning } from "../core/tuning.js";
import type { Level } from "../levels/level.js";
import type { Grid } from "../space/grid/grid.js";

/** How many times a second a `Game` is stepped, both in playtests and in the playground. */
export const GAME_TICKS_PER_SECOND = 60;

/** How a run ended for the player. */
export type Outcome = "won" | "lost" | "timeout";

/** What a `Game` is given to start a run: the seed, the settings and the level. */
export interface Setup<Declared extends Options = Options> {
  /** The seed for all of the run's randomness. */
  readonly seed: number;
  /** The value of each of the game's options. */
  readonly settings: Settings<Declared>;
  /**
   * The user's level, or one of the game's `levels`. Runs share it, so use `copyGrid` if doors or lights can change.
   */
  readonly level?: Level;
  /** What `remember` returned after this player's last run. A playtest gives none. */
  readonly memory?: string;
}

/**
 * An automatic player. It takes the run's seed, and returns a function that turns each tick's view into that tick's
 * input.
 */
export type Bot<View, Input> = (seed: number) => (view: View) => Input;

/**
 * Anything with a cone of vision, for the maps in a playtest's report. Guards and bystanders already have this shape.
 */
export interface Watcher {
  readonly position: Point;
  /** The direction of the cone, in radians. */
  readonly facing: number;
  /** The cone's length in cells, and its full width in radians. */
  readonly options: { readonly sightRange: number; readonly sightAngle: number };
}

/** One player in the `Lookout` of a game that has several players. */
export interface WatchedPlayer {
  /** The name that the report shows. */
  readonly id: string;
  readonly position: Point;
  /** Whether the watchers have noticed this player. */
  readonly isSpotted?: boolean;
  /**
   * Whether this player has been caught. If a run is lost and nobody was caught, the players who were spotted at the
   * end count as caught. If nobody was spotted either, all players count as caught.
   */
  readonly isCaught?: boolean;
}

/** Something to mark on the maps in a playtest's report, such as an exit. */
export interface Landmark {
  /** "exit", "loot", "door", "hiding place" and "guard" each have their own symbol. */
  readonly kind: string;
  /** A label, which is shown if there is space. */
  readonly name?: string;
  readonly position: Point;
}

/**
 * Where the players and the watchers are at one moment, for the heat maps in a playtest's report. Give either `player`
 * and `isSpotted`, or `players`.
 *
 * Cones of vision are sampled six times a second. They stop at walls and closed doors, and they ignore darkness.
 */
export interface Lookout {
  /** The grid, with its doors in their current state. */
  readonly grid: Grid;
  /** The player's position, in a game with one player. */
  readonly player?: Point;
  /** Whether the watchers have noticed the player. The report marks each place where this became true. */
  readonly isSpotted?: boolean;
  /** The players, in a game with several players. */
  readonly players?: readonly WatchedPlayer[];
  readonly watchers: readonly Watcher[];
  /**
   * Things that the game placed itself. They are read at the start of the first run, and replace the level's markers of
   * the same kinds.
   */
  readonly landmarks?: readonly Landmark[];
}

/**
 * A game's rules, in the form that playtests, recordings and the playground use. The same setup and inputs must always
 * give the same run.
 *
 * - Do not use the DOM. Keep a run's state in its world, because each worker thread imports the module for itself.
 * - Every function must be synchronous, including those of bots and levels. An `async` function is refused before any
 *   run, and a function that returns a promise crashes its run. To load something, `await` it at the top of the module.
 */
export interface Game<World = unknown, Input = unknown, View = unknown, Declared extends Options = Options> {
  /** The name that reports and recordings use. */
  readonly name: string;
  /** Declares the options that `settings` can change. */
  readonly options: Declared;
  /** Creates the world for a new run. */
  create(setup: Setup<Declared>): World;
  /** Advances the world by one tick of 1/60 s, in place. The input must be plain data. */
  step(world: World, input: Input): void;
  /** Returns what a person would see on the screen. A bot is given nothing else. */
  view(world: World): View;
  /** Returns how the run ended, or null while it continues. */
  outcome(world: World): Outcome | null;
  /**
   * Returns your own measurements of the run, as finite numbers. Leave out a metric that does not apply to this run.
   */
  metrics(world: World): Record<string, number>;
  /** The game's bots, by name. A playtest uses `skilled` unless it is given another name. */
  readonly bots: Readonly<Record<string, Bot<View, Input>>>;

  /**
   * Returns the current state of each NPC, or a count for each state. A playtest adds up the time spent in each state.
   */
  states?(world: World): readonly string[] | Readonly<Record<string, number>>;
  /**
   * Returns the world as plain data. It is required if the world is not plain data, such as a world that holds a squad.
   */
  save?(world: World): unknown;
  /** Rebuilds a world from the result of `save`. A game that has `save` needs this to be replayed or rewound. */
  restore?(saved: unknown, setup: Setup<Declared>): World;
  /**
   * Returns a few numbers that change quickly if a replay diverges, such as everybody's position. A replay checks them
   * on every tick. The default is the metrics.
   */
  pulse?(world: World): readonly number[];
  /**
   * Returns the seconds between a recording's keyframes. The default is 10. A longer time makes recording cheaper and
   * rewinding slower.
   */
  keyframeSeconds?(world: World): number;
  /** Returns the worlds, hordes and other traceable objects that the inspector should show. */
  npcs?(world: World): readonly Traceable[];
  /** Returns the positions of the players and watchers, for the heat maps in a playtest's report. */
  lookout?(world: World): Lookout;
  /** Lets some of the game's options change during a run. */
  readonly tuning?: {
    /** The names of the options that can change. */
    readonly live: readonly string[];
    /** Updates the world. The changes have already been validated. */
    apply(world: World, changes: Partial<Settings<Declared>>): void;
  };
  /** Lets NPC options such as "guard.speed" change during a run. For a world of agents, return `tuningOf(world)`. */
  npcTuning?(world: World): Tuning;
  /**
   * Returns text to carry over to the same player's next run, or null if there is nothing new. The playground stores
   * the text, and passes it to `create` as `memory`.
   */
  remember?(world: World): string | null;
  /**
   * Functions that build the game's levels, by name. The first is the default. Without this field, the game takes no
   * level. With `{}`, the game is given a level only when the user names one.
   */
  readonly levels?: Readonly<Record<string, () => Level>>;
  /** Set this if the game cannot be played on a 3D level. A 3D level is then refused before the game starts. */
  readonly isFlatOnly?: boolean;
}

/** A `Game` without its bots, which is all that a recording needs. Every `Game` fits this type. */
export type Rules<World> = Omit<Game<World>, "bots">;
