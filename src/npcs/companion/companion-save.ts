import { InputError } from "../../core/input-error.js";
import { readSave, writeSave } from "../../core/save.js";
import { outlineBehavior } from "../../decide/behavior.js";
import { checkSameLevel, levelFingerprint } from "../../space/grid/grid-save.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { checkAtRest } from "../at-rest.js";
import { firstDifference } from "../outlines.js";
import { assembleCompanion, type Companion } from "./companion.js";
import { checkDefinition, type CompanionDefinition } from "./definition.js";
import type { CompanionState } from "./state.js";

const FORMAT = {
  name: "earshot-companion",
  version: 2,
  upgrades: { 1: (old: CompanionSave) => ({ ...old, state: { ...old.state, glimpses: [] } }) },
};

interface CompanionSave {
  readonly level: string;
  readonly outline: readonly string[];
  readonly state: CompanionState;
}

/** JSON text from which the companion continues bit for bit. Its grid is saved apart, by `saveGrid`. */
export function saveCompanion(companion: Companion): string {
  checkAtRest("Companion", companion, "saveCompanion");
  const { grid, definition, state } = companion;
  const save: CompanionSave = { level: levelFingerprint(grid), outline: outlineOf(definition), state };
  return writeSave(FORMAT, save);
}

/** The definition must have the names that it had. Its numbers and functions may have been tuned. */
export function restoreCompanion(grid: Grid, text: string, definition: CompanionDefinition): Companion {
  checkGrid(grid);
  checkDefinition(definition);
  const save = readSave<CompanionSave>(FORMAT, text);
  checkSameLevel(grid, save.level);
  const change = firstDifference(save.outline, outlineOf(definition));
  if (!change) return assembleCompanion(grid, definition, save.state);
  throw new InputError(
    `This companion was saved with another definition, which had ${change.was} where this has ${change.is}. ` +
      "Pass the definition that it was saved with.",
  );
}

function outlineOf({ blueprint, needs, kinds, decider }: CompanionDefinition): string[] {
  const afforded = [["the companion", blueprint] as const, ...kinds].flatMap(
    ([owner, { actions = {}, goals = {} }]) => [
      `kind "${owner}"`,
      ...Object.keys(actions).map((name) => `action "${name}"`),
      ...Object.keys(goals).map((name) => `goal "${name}"`),
    ],
  );
  const nodes = outlineBehavior(decider)
    .split("\n")
    .map((node) => `node "${node.trim()}"`);
  return [...needs.map(([name]) => `need "${name}"`), ...afforded, ...nodes];
}
