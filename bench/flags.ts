/** What the command line gave. Each benchmark has its own defaults, and its own meaning for `count`. */
export interface Flags {
  readonly count?: number;
  readonly seed?: number;
  readonly game?: string;
}
