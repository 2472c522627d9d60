import type { Plan } from "../../../src/playtest/plan.js";
import type { LevelFlags } from "../choose-level.js";
import type { KnownGame } from "../game-source.js";
import type { PoolSize } from "./jobs/pool.js";

export interface PlaytestFlags extends LevelFlags, PoolSize {
  readonly runs: number;
  readonly seed: number;
  readonly bot: string;
  readonly set?: readonly string[];
  readonly sweep?: readonly string[];
  readonly patience: number;
  readonly queue?: string;
  readonly json?: boolean;
  readonly report?: string;
  readonly record?: string;
}

/** A playtest as it was typed, and as it was understood. */
export interface Request extends KnownGame {
  /** The game's name, or its module's path. */
  readonly word: string;
  readonly flags: PlaytestFlags;
  readonly plan: Plan;
}
