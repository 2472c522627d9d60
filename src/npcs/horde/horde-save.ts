import { checkFields, checkObject } from "../../core/checks.js";
import { checkSaved, readSave, writeSave } from "../../core/save.js";
import { skipBacklog } from "../../core/saved-parts.js";
import { allOf } from "../../core/shape.js";
import { checkFlatGrid, type Grid } from "../../space/grid/grid.js";
import {
  LEVEL_STAMP_SHAPE,
  type LevelStamp,
  matchLevel,
  stampLevel,
  upgradeToStamp,
} from "../../space/grid/level-stamp.js";
import { fitKinds, type KindOutline, moveOutOfWalls } from "./horde-patch.js";
import { hordeShape } from "./horde-shape.js";
import { assembleHorde, type Horde, hordeAtRest } from "./horde.js";
import { type CompiledKind, compileKinds, type GivenKinds } from "./kinds.js";
import { ABOARD, type HordeState } from "./state.js";

const FORMAT = { name: "earshot-horde", version: 2 };

interface HordeSave {
  readonly level: LevelStamp;
  readonly outline: readonly string[];
  readonly horde: HordeState;
}

/** Saves a horde as JSON text for `restoreHorde`. */
export function saveHorde(horde: Horde): string {
  const { compiledKinds, cursor } = hordeAtRest(horde, "saveHorde");
  const save: HordeSave = {
    level: stampLevel(horde.grid),
    outline: outlineOf(compiledKinds),
    horde: cursor.state,
  };
  return writeSave(FORMAT, save);
}

/**
 * Restores a horde from the text that `saveHorde` returned. The horde continues exactly.
 *
 * Rules are code and are not saved, so pass the horde's `kinds` again if it had any. After a patch to the level or the
 * kinds, `horde.restarted` lists what had to change. `sameLevel` lets a version 1 save open on a patched level.
 *
 * Throws an `InputError` if the save is from another level, or has actors of a kind that is not given.
 */
export function restoreHorde(
  grid: Grid,
  text: string,
  options: { readonly kinds?: GivenKinds; readonly sameLevel?: boolean } = {},
): Horde {
  checkFlatGrid(grid, "A horde");
  checkObject("restoreHorde's third argument", options);
  checkFields("field", options, ["kinds", "sameLevel"]);
  const { kinds = {}, sameLevel } = options;
  const save = readSave<HordeSave>({ ...FORMAT, upgrades: { 1: upgradeToStamp } }, text, {
    level: LEVEL_STAMP_SHAPE,
    outline: allOf(["text"], (lines: string[]) => kindsIn(lines).length < ABOARD),
  });
  const { level } = matchLevel(grid, save.level, sameLevel);
  const savedKinds = kindsIn(save.outline);
  checkSaved(FORMAT, save, { horde: hordeShape(grid, savedKinds.length) });

  const state = save.horde;
  skipBacklog(state.clock);
  const compiledKinds = compileKinds(kinds, state);
  const restarted = [
    ...fitKinds(state, savedKinds, kindsIn(outlineOf(compiledKinds))),
    // On the identical level, whoever is in a wall was there before the save too.
    ...(level === "patched" ? moveOutOfWalls(grid, state) : []),
  ];
  return assembleHorde(grid, state, kinds, compiledKinds, restarted);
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

/** Splits an outline at the line that starts each kind. */
function kindsIn(outline: readonly string[]): KindOutline[] {
  const kinds: { name: string; lines: string[] }[] = [];
  for (const line of outline) {
    const name = /^kind "(.*)" with range \d/s.exec(line)?.[1];
    if (name !== undefined) kinds.push({ name, lines: [] });
    kinds.at(-1)?.lines.push(line);
  }
  return kinds;
}
