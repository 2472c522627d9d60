// Saving and restoring a world. A save is checked, then fitted to the game as it is after any patch, and then assembled.
import { checkFields, checkFunction, checkObject } from "../../core/checks.js";
import { within } from "../../core/input-error.js";
import { isSameData } from "../../core/plain-data.js";
import { checkSaved, readSave, type SaveFormat } from "../../core/save.js";
import { skipBacklog } from "../../core/saved-parts.js";
import { allOf, passing } from "../../core/shape.js";
import { applyGridState, GRID_STATE_SHAPE, gridStateOf } from "../../space/grid/grid-save.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { matchLevel } from "../../space/grid/level-stamp.js";
import { assemble, idleEngine, type Naming, WORLD_NAMING } from "../engine.js";
import { PLAYER } from "../factions.js";
import { type Definition, definitionOf, type Kind } from "../kind.js";
import type { Part } from "../options.js";
import { warmUp } from "../warm-up.js";
import { type Kinds, readKinds, type World, type WorldSpec } from "../world.js";
import { unpackBeliefs, type WorldSave, writeWorld } from "./body.js";
import { fitAgents, restartTree } from "./fit-agents.js";
import { fitFactions, fitKnowledge } from "./fit-factions.js";
import { fitKinds, fitNoiseKinds } from "./fit-kinds.js";
import { fitFittings, fitWalls } from "./fit-level.js";
import type { Restoration } from "./restoration.js";
import { headShape, worldShape } from "./world-shape.js";

const FORMAT = { name: "earshot-world", version: 1 };

/**
 * What `restoreWorld` needs besides the save. Functions are code, so pass the `kinds` again, each with the `tree`,
 * `suspicion` and `lineOfSight` that it had. Extra kinds are accepted.
 *
 * `factions` replace the saved relations and profiles, except a profile's saved `keys`. `noiseKinds` are added to the
 * saved ones, and replace any of the same name.
 */
export interface RestoreSpec<Of extends Kinds = Kinds> extends Pick<
  WorldSpec<Of>,
  "kinds" | "factions" | "noiseKinds" | "lineOfSight"
> {
  /** Lets a save that holds only a hash of its level open on that level after a patch. */
  readonly sameLevel?: boolean;
}

/**
 * Returns JSON text that holds every agent, and the grid's doors, lamps and changed cells. Call it between two steps.
 * An agent's `data` and `memory` must be plain data, as for `writeSave`.
 */
export function saveWorld(world: World): string {
  const engine = idleEngine(world, "saveWorld");
  return writeWorld(FORMAT, engine, gridStateOf(engine.grid));
}

/**
 * Opens a save on a grid of the same level, and puts the grid back as it was. A save that cannot be opened throws an
 * `InputError` and changes nothing.
 *
 * An unchanged game continues bit for bit. After a patch, `restarted` has a sentence for each thing that could not
 * continue. An agent always keeps its id, position, `data`, options, fear, alert level and hunts. One that "starts
 * afresh" begins its tree again, without its path, claim or partner. Its actions are not aborted, so the game gets no
 * event for that.
 *
 * | The patch | What happens |
 * | --- | --- |
 * | Renames an action, or adds, removes or moves a branch | The kind's agents start afresh, with a new memory |
 * | Changes what an action `remembers` | Agents who were in that action start afresh |
 * | Changes civilians' places, needs, activities or responses | They start afresh, with their needs and temperaments |
 * | Changes the names in a companion's definition | It plans afresh, with its needs, facts and known things |
 * | Changes an option's value | The saved value wins. Call `tuneKind` to apply the new one |
 * | Adds an option or a part | Its options take the kind's values |
 * | Narrows an option's range | A saved value outside it is reset to the kind's |
 * | Adds a kind or a faction | It has no agents yet |
 * | Gives a kind an attack, in a world that declared no factions | It hunts the monster, as in a new world |
 * | Removes a kind | The save is refused if it has agents of that kind |
 * | Changes a faction's relations | Members keep the alert levels and hunts that still apply |
 * | Changes a faction's `sharedBelief` | Members copy the shared belief, or pool their tracks |
 * | Removes a faction | It keeps its saved relations if it has members |
 * | Adds, removes or moves a few walls | An agent or a post inside a wall moves to the nearest open cell |
 * | Blocks a route or a seat | The route is laid again from its stops, and seats round their places |
 * | Adds or moves a door, lamp, link or hiding place | All are matched by id. Agents know the state of a new one |
 * | Removes one of those | Agents forget it. One whose action holds its id starts afresh |
 * | Removes a suspected hiding place | That belief goes to the others, or to the last known position |
 * | Puts a door where `setCell` had built a wall | That wall is skipped |
 * | Changes costs or lighting | A cell that `setCell` had changed gets its saved cost and light |
 */
export function restoreWorld<Of extends Kinds>(grid: Grid, text: string, spec: RestoreSpec<Of>): World<Of> {
  checkGrid(grid);
  checkObject("restoreWorld's third argument", spec);
  checkFields("option", spec, ["kinds", "factions", "noiseKinds", "lineOfSight", "sameLevel"]);
  if (spec.lineOfSight !== undefined) checkFunction("lineOfSight", spec.lineOfSight);
  const definitions = readKinds(spec.kinds);
  const save = readSave<WorldSave>(FORMAT, text, allOf(headShape(), { grid: GRID_STATE_SHAPE }));
  return restore(WORLD_NAMING, FORMAT, grid, save, definitions, spec) as unknown as World<Of>;
}

/** The save of what `createWorldOfKind` made, in a format of its own and without its grid. */
export function saveWorldOfKind(format: SaveFormat, world: World): string {
  return writeWorld(format, idleEngine(world, "saveWorld"), null);
}

/** `kindOf` is shown the parts that the kind had, and its saved `common` state, which has not been checked. */
export function restoreWorldOfKind(
  title: string,
  format: SaveFormat,
  grid: Grid,
  text: string,
  kindOf: (saved: { readonly parts: readonly Part[]; readonly common: unknown }) => Kind,
  sameLevel?: boolean,
): World {
  checkGrid(grid);
  const lone = { grid: (saved: unknown) => saved === null, state: { kinds: (all: []) => all.length > 0 } };
  const save = readSave<WorldSave>(format, text, allOf(headShape(), lone));
  const made = within(`Cannot open this ${format.name} save`, () => kindOf(save.state.kinds[0]));
  const kind = definitionOf("The kind", made);
  const hasIds = (...ids: string[]) => {
    return (items: readonly { readonly id: string }[]): boolean =>
      isSameData(
        items.map(({ id }) => id),
        ids,
      );
  };
  checkSaved(format, save, { state: { kinds: hasIds(kind.name), factions: hasIds(kind.name, PLAYER) } });
  const definitions = new Map([[kind.name, kind]]);
  return restore({ world: title, member: kind.name }, format, grid, save, definitions, { sameLevel });
}

function restore(
  naming: Naming,
  format: SaveFormat,
  grid: Grid,
  save: WorldSave,
  definitions: ReadonlyMap<string, Definition>,
  spec: Omit<RestoreSpec, "kinds">,
): World {
  const match = matchLevel(grid, save.level, spec.sameLevel);
  const slots = grid.flags.length + 2 * (grid.width + grid.height + 2);
  checkSaved(
    format,
    save,
    passing(() => unpackBeliefs(save, slots)),
  );
  checkSaved(format, save, worldShape(grid, save, match));
  const { inbox } = save;
  const restoration: Restoration = {
    naming,
    grid,
    match,
    definitions,
    saved: save.state,
    state: { ...save.state, kinds: [], agents: [] },
    inbox,
    refreshed: new Set(),
    restarted: new Set(),
  };
  const { state, restarted } = restoration;
  const renewed = fitKinds(restoration, spec.lineOfSight);
  fitNoiseKinds(restoration, spec.noiseKinds);
  fitFactions(restoration, spec.factions);
  const outdated = fitFittings(restoration, save.level);
  fitKnowledge(restoration);
  fitAgents(restoration, renewed, outdated);
  skipBacklog(state.clock, Math.max(...state.kinds.map(({ options }) => options.longestFrame)));

  // Nothing refuses the save after this point, so the grid can be changed.
  for (const skipped of save.grid ? applyGridState(grid, save.grid) : []) restarted.add(skipped);
  if (match.level === "patched") for (const agent of fitWalls(restoration)) restartTree(restoration, agent);
  const { world } = assemble(naming, grid, state, inbox, definitions, spec.lineOfSight);
  world.restarted = [...restarted];
  return warmUp(world);
}
