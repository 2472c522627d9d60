// One run to be played somewhere else, and what comes back. All of it is plain data.
import type { Options, Settings } from "earshot";
import type { Landmark, Run } from "earshot/playtest";
import type { Fault } from "../../threads/fault.js";

export interface Job {
  readonly seed: number;
  readonly bot: string;
  readonly settings: Settings<Options>;
  /** How many seconds one tick may take before the run is given up. */
  readonly patience: number;
  readonly collect: { readonly recording: boolean; readonly sightings: boolean };
}

/** Where a player was when something happened. The only player of a game has no name. */
export interface Incident {
  readonly player: string;
  readonly cell: number;
}

/** Where things happened in one run. */
export interface Sightings {
  readonly starts: readonly Incident[];
  /** Each time that the watchers caught on. */
  readonly spotted: readonly Incident[];
  readonly caught: readonly Incident[];
  readonly landmarks: readonly Required<Landmark>[];
  /** Every cell that was in a cone of sight. */
  readonly seen: Uint32Array;
}

export interface Played {
  readonly run: Run;
  readonly recording?: string;
  readonly sightings?: Sightings;
}

export type Result = Played | { readonly fault: Fault };

/** Where a playtest's jobs are played: on this machine's threads, or through a queue. */
export interface Backend {
  /** How many jobs it may be given beyond the oldest that is unfinished. */
  readonly window: number;
  /** A run that goes wrong is a result too. This rejects only when the playtest cannot go on. */
  play(job: Job): Promise<Result>;
  /** Drops whatever is unfinished. */
  close(): Promise<void>;
}
