import { checkFields, checkObject } from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import { readSave, writeSave } from "../../core/save.js";
import { outlineBehavior } from "../../decide/behavior.js";
import { createInputBuffer } from "../../sense/input-buffer.js";
import { checkSameLevel, levelFingerprint } from "../../space/grid/grid-save.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { checkAtRest } from "../at-rest.js";
import { firstDifference } from "../outlines.js";
import { checkSameFunctions, namesOfGiven } from "../saved-functions.js";
import type { SquadFunctions } from "./context.js";
import { assembleSquad, type Inbox, type Squad, SQUAD_FUNCTIONS } from "./squad.js";
import type { TeamState } from "./state.js";

const FORMAT = {
  name: "earshot-squad",
  version: 2,
  upgrades: {
    1: (old: SquadSave<unknown>) => ({
      ...old,
      inbox: { ...old.inbox, buffer: createInputBuffer(), causes: {} },
    }),
  },
};

interface SquadSave<Data> {
  readonly level: string;
  /** The names of the user's functions. */
  readonly functions: readonly string[];
  readonly tree: string;
  readonly squad: TeamState<Data>;
  readonly inbox: Inbox;
}

/** JSON text from which the squad continues bit for bit. Its grid is saved apart, by `saveGrid`. */
export function saveSquad<Data>(squad: Squad<Data>): string {
  checkAtRest("Squad", squad, "saveSquad");
  const { grid, team, inbox } = squad;
  const save: SquadSave<Data> = {
    level: levelFingerprint(grid),
    functions: namesOfGiven(team.functions),
    tree: outlineBehavior(team.tree),
    squad: team.state,
    inbox,
  };
  return writeSave(FORMAT, save);
}

/** `functions` are the `tree`, `lineOfSight` and `suspicion` that the squad was made with, if any. */
export function restoreSquad<Data = unknown>(
  grid: Grid,
  text: string,
  functions: SquadFunctions<Data> = {},
): Squad<Data> {
  checkGrid(grid);
  checkObject("restoreSquad's third argument", functions);
  checkFields("function", functions, SQUAD_FUNCTIONS);
  const save = readSave<SquadSave<Data>>(FORMAT, text);
  checkSameLevel(grid, save.level);
  checkSameFunctions("Squad", save.functions, functions);
  const squad = assembleSquad(grid, save.squad, save.inbox, { ...functions });
  checkSameTree(save.tree, outlineBehavior(squad.team.tree));
  return squad;
}

function checkSameTree(saved: string, given: string): void {
  const change = firstDifference(saved.split("\n"), given.split("\n"));
  if (!change) return;
  throw new InputError(
    `This squad was saved with another tree: node ${change.line} was "${change.was}" and is now ` +
      `"${change.is}". Pass the tree that it was saved with.`,
  );
}
