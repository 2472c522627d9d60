import type { Plan } from "../../../src/playtest/plan.js";
import type { LevelFlags } from "../choose-level.js";
import type { KnownGame } from "../game-source.js";
import type { PoolSize } from "./jobs/pool.js";

/** The flags of any command that has a bot play many runs. */
export interface RunFlags extends LevelFlags, PoolSize {
  readonly runs: number;
  readonly seed: number;
  readonly bot: string;
  readonly set?: readonly string[];
  readonly patience: number;
  readonly queue?: string;
  readonly json?: boolean;
  readonly report?: string;
}

export interface PlaytestFlags extends RunFlags {
  readonly sweep?: readonly string[];
  readonly record?: string;
}

/** What the plan of any such command has. */
export type RunPlan = Pick<Plan, "seed" | "bot" | "level" | "size">;

/** A command as it was typed, and as it was understood. */
export interface Request<Flags = PlaytestFlags, Planned = Plan> extends KnownGame {
  /** The game's name, or its module's path. */
  readonly word: string;
  readonly flags: Flags;
  readonly plan: Planned;
}
