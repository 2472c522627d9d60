import { checkFields, checkObject } from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import { readSave, writeSave } from "../../core/save.js";
import { checkSameLevel, levelFingerprint } from "../../space/grid/grid-save.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { firstDifference } from "../outlines.js";
import { assembleHorde, type Horde, hordeAtRest } from "./horde.js";
import { type CompiledKind, compileKinds, type GivenKinds } from "./kinds.js";
import type { HordeState } from "./state.js";

const FORMAT = { name: "earshot-horde", version: 1 };

interface HordeSave {
  readonly level: string;
  readonly outline: readonly string[];
  readonly horde: HordeState;
}

/** JSON text from which the horde continues bit for bit. */
export function saveHorde(horde: Horde): string {
  const { compiledKinds, cursor } = hordeAtRest(horde, "saveHorde");
  const save: HordeSave = {
    level: levelFingerprint(horde.grid),
    outline: outlineOf(compiledKinds),
    horde: cursor.state,
  };
  return writeSave(FORMAT, save);
}

/** Rules are code, so pass again any `kinds` that the horde was made with. */
export function restoreHorde(
  grid: Grid,
  text: string,
  functions: { readonly kinds?: GivenKinds } = {},
): Horde {
  checkGrid(grid);
  checkObject("restoreHorde's third argument", functions);
  checkFields("field", functions, ["kinds"]);
  const save = readSave<HordeSave>(FORMAT, text);
  checkSameLevel(grid, save.level);
  const { kinds = {} } = functions;
  const compiledKinds = compileKinds(kinds, save.horde);
  const change = firstDifference(save.outline, outlineOf(compiledKinds));
  if (!change) return assembleHorde(grid, save.horde, kinds, compiledKinds);
  throw new InputError(
    `This horde was saved with other kinds, which had ${change.was} where these have ${change.is}. ` +
      "Pass the same ones again: restoreHorde(grid, text, { kinds }).",
  );
}

function outlineOf(compiledKinds: readonly CompiledKind[]): string[] {
  return compiledKinds.flatMap(({ name, disc, rules, boards, predators }) => [
    `kind "${name}" with range ${disc.range}${boards ? ", which boards" : ""}`,
    ...rules.map((rule) => `rule "${rule.name}"`),
    ...predators.map(
      ({ hunter, becomes }) =>
        `"${compiledKinds[hunter].name}" turning it into "${compiledKinds[becomes].name}"`,
    ),
  ]);
}
