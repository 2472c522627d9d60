import { readSave, writeSave } from "../../core/save.js";
import { clockShape, optionsShape, RANDOM_SHAPE, skipBacklog } from "../../core/saved-parts.js";
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { PACING_OPTIONS } from "./options.js";
import { assemblePacing, pacingAtRest, type PacingDirector } from "./pacing-director.js";
import type { PacingState } from "./state.js";

const FORMAT = { name: "earshot-pacing", version: 1 };

/**
 * Returns the pacing director's state as JSON text for `restorePacingDirector`. The text does not include the level.
 */
export function savePacingDirector(director: PacingDirector): string {
  return writeSave(FORMAT, pacingAtRest(director, "savePacingDirector").state);
}

/**
 * Creates a pacing director from the text of `savePacingDirector`. It continues exactly as the saved one would have.
 */
export function restorePacingDirector(grid: Grid, text: string): PacingDirector {
  checkGrid(grid);
  const state = readSave<PacingState>(FORMAT, text, {
    options: optionsShape(PACING_OPTIONS),
    clock: clockShape(TICKS_PER_SECOND),
    random: RANDOM_SHAPE,
    players: [
      {
        id: "id",
        position: "point",
        tension: "share",
        isChased: "flag",
        metAt: "number",
        scaredAt: "number",
      },
    ],
    phase: "build-up|peak|relief",
    lastsUntil: "number",
    hintAt: "number",
  });
  skipBacklog(state.clock);
  return assemblePacing(grid, state);
}
