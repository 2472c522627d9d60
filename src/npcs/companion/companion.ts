// A lone companion is a world of one agent, whose handle shows that agent's fields.
import { checkFields, checkNumber, checkObject, checkPoint } from "../../core/checks.js";
import { InputError, quotePoint } from "../../core/input-error.js";
import { pickOptions } from "../../core/options.js";
import type { Point } from "../../core/point.js";
import { checkStep, engineAtRest } from "../../core/stepper.js";
import { checkThings, type Thing } from "../../sense/things.js";
import { isBlocked } from "../../space/grid/cells.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import {
  type AgentView,
  createWorldOfKind,
  type MovementEvent,
  optionsOfKind,
  stepWorld,
  tuneKind,
  type World,
} from "../../world/index.js";
import {
  type CompanionChanges,
  type CompanionKind,
  companionKind,
  type CompanionSettings,
  tellCompanion,
} from "./companion-kind.js";
import { checkDefinition, type CompanionDefinition } from "./definition.js";
import { COMPANION_OPTIONS, type CompanionOptions } from "./options.js";
import type { CompanionShown, DeedEvent } from "./state.js";

/** The second argument of `createCompanion`: a definition, a starting position and any of `COMPANION_OPTIONS`. */
export interface CompanionSpec extends Partial<CompanionOptions> {
  readonly definition: CompanionDefinition;
  readonly position: Point;
  /** In radians. By default, 0, which looks along +x. */
  readonly facing?: number;
  /** The seed for all of the companion's random choices. */
  readonly seed?: number;
}

/**
 * A single planning companion, made by `createCompanion`. Its fields show its state after the last step. It is also a
 * world of one agent, so every function for worlds takes it.
 */
export interface Companion
  extends
    World<{ companion: CompanionKind }>,
    Pick<AgentView, "position" | "facing" | "path">,
    Readonly<CompanionShown> {
  readonly definition: CompanionDefinition;
}

/** What the game tells a lone companion in one frame. */
export interface CompanionInput extends CompanionChanges {
  /** Every thing in the game, whether or not the companion can sense it. Pass them on every frame. */
  readonly things?: readonly Thing[];
}

/** An event that `stepCompanion` returns: a `DeedEvent` with its time. */
export type CompanionEvent = DeedEvent & {
  /** When it happened, in seconds on the companion's clock. */
  readonly time: number;
};

const ID = "companion";
const SHOWN = [
  "position",
  "facing",
  "path",
  "needs",
  "facts",
  "known",
  "goal",
  "plan",
  "progress",
  "candidates",
];

/**
 * Creates a single planning companion, in a world of its own. Advance it with `stepCompanion`.
 *
 * This companion opens no doors, and your physics cannot move it. For either of those, use `companionKind` in a world.
 */
export function createCompanion(grid: Grid, spec: CompanionSpec): Companion {
  checkGrid(grid);
  checkObject("createCompanion's second argument", spec);
  checkFields("option", spec, [
    "definition",
    "position",
    "facing",
    "seed",
    ...Object.keys(COMPANION_OPTIONS),
  ]);
  const { definition, position, facing = 0, seed, ...options } = spec;
  checkDefinition(definition);
  checkPoint("position", position);
  checkNumber("facing", facing);
  if (isBlocked(grid, position)) {
    throw new InputError(
      `The position ${quotePoint(position)} is in a wall or off the map. Give an open place, in cells.`,
    );
  }
  const settings: CompanionSettings = { definition, opensDoors: false, closesDoors: false, ...options };
  return asCompanion(
    createWorldOfKind("Companion", grid, companionKind(settings), [{ id: ID, position, facing }], seed),
    definition,
  );
}

export function asCompanion(world: World, definition: CompanionDefinition): Companion {
  const [view] = world.agents;
  for (const field of SHOWN)
    Object.defineProperty(world, field, { enumerable: true, get: () => Reflect.get(view, field) });
  return Object.assign(world, { definition }) as unknown as Companion;
}

/**
 * Advances a companion by `dt` seconds, and returns the events of that time. Call it once a frame.
 *
 * The companion senses and plans ten times a second. Bad input throws an `InputError` and changes nothing.
 */
export function stepCompanion(
  companion: Companion,
  dt: number,
  input: CompanionInput = {},
): CompanionEvent[] {
  const stepper = engineAtRest("Companion", companion, "stepCompanion");
  checkObject("stepCompanion's input", input);
  checkFields("input", input, ["things", "facts", "changes"]);
  const { things, facts, changes } = input;
  if (facts !== undefined || changes !== undefined) {
    // The rest of the input is checked first, or a step that is refused would have changed these.
    checkStep({ ...stepper }, companion, dt, optionsOfKind(companion, ID).longestFrame);
    checkThings(things ?? [], new Set(companion.definition.kinds.keys()), []);
    tellCompanion(companion, ID, { facts, changes });
  }
  return stepWorld(companion, dt, { things })
    .filter((event): event is Exclude<typeof event, MovementEvent> => event.name !== undefined)
    .map(({ type, name, target, time }) => ({ type, name, target, time }));
}

/** Changes any of `COMPANION_OPTIONS` between two steps, and returns all the options after the change. */
export function tuneCompanion(
  companion: Companion,
  changes: Partial<CompanionOptions> = {},
): CompanionOptions {
  engineAtRest("Companion", companion, "tuneCompanion");
  return pickOptions(COMPANION_OPTIONS, tuneKind(companion, ID, changes));
}
