/** What the command line gave. Each benchmark has its own defaults, and its own meaning for `count`. */
export interface Flags {
  readonly count?: number;
  readonly seed?: number;
  readonly game?: string;
}

/** The library was tuned on seeds below this one, so figures that judge it start here. */
export const FIRST_REPORTED_SEED = 100_000;
