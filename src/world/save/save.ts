// Saving and restoring a world.
import { checkFields, checkObject } from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import { readSave, type SaveFormat, writeSave } from "../../core/save.js";
import { outlineBehavior } from "../../decide/behavior.js";
import { checkSameLevel, levelFingerprint, restoreGrid, saveGrid } from "../../space/grid/grid-save.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { assemble, type Engine, idleEngine, type Naming, WORLD_NAMING } from "../engine.js";
import { type Definition, definitionOf, type Kind, KIND_FUNCTIONS } from "../kind.js";
import type { Inbox, KindState, WorldState } from "../state.js";
import { type Kinds, readKinds, type World, type WorldSpec } from "../world.js";

const FORMAT = { name: "earshot-world", version: 1 };

export interface WorldSave {
  readonly level: string;
  /** Only a world's save has its grid's doors, lamps and changed cells. A squad's grid is saved apart. */
  readonly grid: string | null;
  /** For each kind, in the state's order: the names of the user's functions, and the outline of its tree. */
  readonly kinds: readonly { readonly functions: readonly string[]; readonly tree: string }[];
  readonly state: WorldState;
  readonly inbox: Inbox;
}

export type RestoreSpec<Of extends Kinds = Kinds> = Pick<WorldSpec<Of>, "kinds" | "lineOfSight">;

/** JSON text from which all the agents, and the grid's doors and lamps, continue bit for bit. */
export function saveWorld(world: World): string {
  const engine = idleEngine(world, "saveWorld");
  return writeSave(FORMAT, saveOf(engine, saveGrid(engine.grid)));
}

export function restoreWorld<Of extends Kinds>(grid: Grid, text: string, spec: RestoreSpec<Of>): World<Of> {
  checkGrid(grid);
  checkObject("restoreWorld's third argument", spec);
  checkFields("option", spec, ["kinds", "lineOfSight"]);
  const save = readSave<WorldSave>(FORMAT, text);
  const { world } = restore(WORLD_NAMING, grid, save, readKinds(spec.kinds), spec.lineOfSight);
  restoreGrid(grid, save.grid!);
  return world as unknown as World<Of>;
}

/** The save of what `createWorldOfKind` made, in a format of its own and without its grid. */
export function saveWorldOfKind(format: SaveFormat, world: World): string {
  return writeSave(format, saveOf(idleEngine(world, "saveWorld"), null));
}

/** `kindOf` is shown the `common` state that was saved. */
export function restoreWorldOfKind(
  title: string,
  format: SaveFormat,
  grid: Grid,
  text: string,
  kindOf: (common: KindState["common"]) => Kind,
): World {
  checkGrid(grid);
  const save = readSave<WorldSave>(format, text);
  const kind = definitionOf("The kind", kindOf(save.state.kinds[0].common));
  return restore({ world: title, member: kind.name }, grid, save, new Map([[kind.name, kind]])).world;
}

function saveOf(engine: Engine, grid: string | null): WorldSave {
  const { state, inbox, definitions } = engine;
  const kinds = state.kinds.map(({ id }) => {
    const { settings, tree } = definitions.get(id)!;
    return { functions: KIND_FUNCTIONS.filter((name) => settings[name]), tree: outlineBehavior(tree) };
  });
  return { level: levelFingerprint(engine.grid), grid, kinds, state, inbox };
}

function restore(
  naming: Naming,
  grid: Grid,
  save: WorldSave,
  definitions: ReadonlyMap<string, Definition>,
  lineOfSight?: RestoreSpec["lineOfSight"],
): Engine {
  checkSameLevel(grid, save.level);
  save.state.kinds.forEach(({ id }, i) => {
    const missing = save.kinds[i].functions.find((name) => !Reflect.get(definitions.get(id)!.settings, name));
    if (missing)
      throw new InputError(
        `This ${naming.world.toLowerCase()} was saved with a custom ${missing}. Pass it again: restore${naming.world}(grid, text, { ${missing} }).`,
      );
  });
  return assemble(naming, grid, save.state, save.inbox, definitions, lineOfSight);
}
