import { checkFields, checkObject } from "../../core/checks.js";
import { readSave, writeSave } from "../../core/save.js";
import { createInputBuffer } from "../../sense/input-buffer.js";
import type { LineOfSight } from "../../sense/sight.js";
import { checkSameLevel, levelFingerprint } from "../../space/grid/grid-save.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { checkAtRest } from "../at-rest.js";
import { checkSameFunctions, namesOfGiven } from "../saved-functions.js";
import { assembleCrowd, type Crowd, type CrowdInbox } from "./crowd.js";
import type { CrowdState } from "./state.js";

const FORMAT = {
  name: "earshot-crowd",
  version: 2,
  upgrades: {
    1: (old: CrowdSave<unknown>) => ({
      ...old,
      crowd: { ...old.crowd, bystanders: old.crowd.bystanders.map((body) => ({ ...body, noticed: [] })) },
      inbox: { ...old.inbox, buffer: createInputBuffer() },
    }),
  },
};

interface CrowdSave<Data> {
  readonly level: string;
  /** The names of the user's functions. */
  readonly functions: readonly string[];
  readonly crowd: CrowdState<Data>;
  readonly inbox: CrowdInbox;
}

/** JSON text from which the crowd continues bit for bit, its activities and places included. */
export function saveCrowd<Data>(crowd: Crowd<Data>): string {
  checkAtRest("Crowd", crowd, "saveCrowd");
  const { grid, team, inbox } = crowd;
  const functions = namesOfGiven({ lineOfSight: team.lineOfSight });
  const save: CrowdSave<Data> = { level: levelFingerprint(grid), functions, crowd: team.state, inbox };
  return writeSave(FORMAT, save);
}

/** `functions` holds the `lineOfSight` that the crowd was made with, if any. */
export function restoreCrowd<Data = unknown>(
  grid: Grid,
  text: string,
  functions: { readonly lineOfSight?: LineOfSight } = {},
): Crowd<Data> {
  checkGrid(grid);
  checkObject("restoreCrowd's third argument", functions);
  checkFields("function", functions, ["lineOfSight"]);
  const save = readSave<CrowdSave<Data>>(FORMAT, text);
  checkSameLevel(grid, save.level);
  checkSameFunctions("Crowd", save.functions, functions);
  return assembleCrowd(grid, save.crowd, save.inbox, functions.lineOfSight);
}
