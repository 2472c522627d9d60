import type { Level } from "earshot/levels";
import { type Game, type OnTick, playRun, recordRun } from "earshot/playtest";
import type { Job, Played } from "./job.js";
import { createSightingLog } from "./sightings.js";

/** Every run of the command line is played here, on whichever thread or machine. */
export function runJob(game: Game, level: Level | undefined, job: Job, onTick: () => void): Played {
  const { seed, bot, settings, collect } = job;
  const log = collect.sightings && level && game.lookout ? createSightingLog(level.grid) : undefined;
  const watch: OnTick<unknown> = (world, tick) => {
    onTick();
    log?.note(game.lookout!(world), tick);
  };
  const spec = { seed, bot, settings, level };
  const played = collect.recording ? recordRun(game, spec, watch) : { run: playRun(game, spec, watch) };
  return { ...played, sightings: log?.finish(played.run.outcome) };
}
