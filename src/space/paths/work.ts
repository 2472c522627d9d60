// A long search can be spread over several frames.

/** Counted in cells expanded. The count never depends on what is cached. */
export interface Work {
  done: number;
  /** The search pauses once it has done this much. Raise it to go on. */
  pauseAt: number;
}

/** A search that yields at each pause. Where it pauses makes no difference to its result. */
export type Sliced<Result> = Generator<undefined, Result, undefined>;
