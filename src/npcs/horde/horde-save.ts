import { checkFields, checkObject } from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import { readSave, writeSave } from "../../core/save.js";
import { checkSameLevel, levelFingerprint } from "../../space/grid/grid-save.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { firstDifference } from "../outlines.js";
import { assembleHorde, type Horde, hordeAtRest } from "./horde.js";
import { type Breed, breedKinds, type GivenKinds } from "./kinds.js";
import type { HordeState } from "./state.js";

const FORMAT = { name: "earshot-horde", version: 1 };

interface HordeSave {
  readonly level: string;
  readonly outline: readonly string[];
  readonly horde: HordeState;
}

/** JSON text from which the horde continues bit for bit. */
export function saveHorde(horde: Horde): string {
  const { breeds, turn } = hordeAtRest(horde, "saveHorde");
  const save: HordeSave = {
    level: levelFingerprint(horde.grid),
    outline: outlineOf(breeds),
    horde: turn.state,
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
  const breeds = breedKinds(kinds, save.horde.options);
  const change = firstDifference(save.outline, outlineOf(breeds));
  if (!change) return assembleHorde(grid, save.horde, kinds, breeds);
  throw new InputError(
    `This horde was saved with other kinds, which had ${change.was} where these have ${change.is}. ` +
      "Pass the same ones again: restoreHorde(grid, text, { kinds }).",
  );
}

function outlineOf(breeds: readonly Breed[]): string[] {
  return breeds.flatMap(({ name, disc, rules, boards, dangers }) => [
    `kind "${name}" with range ${disc.range}${boards ? ", which boards" : ""}`,
    ...rules.map((rule) => `rule "${rule.name}"`),
    ...dangers.map(
      ({ hunter, becomes }) => `"${breeds[hunter].name}" turning it into "${breeds[becomes].name}"`,
    ),
  ]);
}
