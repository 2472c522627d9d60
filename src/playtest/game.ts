import type { Options, Settings } from "../core/options.js";
import type { Level } from "../levels/level.js";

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

  /** The state that each NPC is in now, to be tallied. */
  states?(world: World): readonly string[];
  /** The world as plain data, for one that holds handles such as a squad. */
  save?(world: World): unknown;
  /** The world that was saved, given the setup that it was created with. */
  restore?(saved: unknown, setup: Setup<Declared>): World;
  /** What to carry over to the same player's next run, or null if there is nothing new. */
  remember?(world: World): string | null;
  /** The levels that it ships with, by name, the default first. A game that has none takes no level. */
  readonly levels?: Readonly<Record<string, () => Level>>;
}
