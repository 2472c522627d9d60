// What is kept of the runs as they go by. Only --json and failures make it grow with their number.
import type { Options, Settings } from "earshot";
import type { Run } from "earshot/playtest";
import { createTally, type Tally, tallyRun } from "../../../src/playtest/summary.js";
import type { Fault } from "../threads/fault.js";
import type { Job, Result } from "./jobs/job.js";
import { addHeat, createHeat, type Heat } from "./report/heat.js";
import type { Request } from "./request.js";

export interface Failure extends Omit<Fault, "stack"> {
  readonly seed: number;
  readonly settings: Settings<Options>;
}

export interface Findings {
  readonly tally: Tally;
  readonly failures: Failure[];
  /** Only for --json. */
  readonly runs: Run[] | undefined;
  /** Only for a --report that can have maps. */
  readonly heat: Heat | undefined;
  /** The first few that timed out. */
  readonly stuck: Run[];
  shortest?: Run;
  longest?: Run;
  lastSeed?: number;
}

export const EXAMPLES = 5;

export function createFindings({ game, plan, flags }: Request): Findings {
  return {
    tally: createTally(plan),
    failures: [],
    runs: flags.json ? [] : undefined,
    heat:
      flags.report !== undefined && game.hasLookout && plan.level ? createHeat(plan.level.grid) : undefined,
    stuck: [],
  };
}

export function addResult(findings: Findings, { seed, settings }: Job, result: Result): void {
  findings.lastSeed = seed;
  if ("fault" in result) {
    const { kind, message } = result.fault;
    findings.failures.push({ seed, settings, kind, message });
    return;
  }
  const { run, sightings } = result;
  tallyRun(findings.tally, run);
  findings.runs?.push(run);
  if (findings.heat && sightings) addHeat(findings.heat, sightings);
  if (run.outcome === "timeout") {
    if (findings.stuck.length < EXAMPLES) findings.stuck.push(run);
    return;
  }
  if (run.seconds < (findings.shortest?.seconds ?? Infinity)) findings.shortest = run;
  if (run.seconds > (findings.longest?.seconds ?? -Infinity)) findings.longest = run;
}
