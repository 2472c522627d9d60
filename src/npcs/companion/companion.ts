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

export interface CompanionSpec extends Partial<CompanionOptions> {
  readonly definition: CompanionDefinition;
  readonly position: Point;
  readonly facing?: number;
  readonly seed?: number;
}

/** A handle on one creature, its level and its definition. What it shows is as of the last step. */
export interface Companion
  extends
    World<{ companion: CompanionKind }>,
    Pick<AgentView, "position" | "facing" | "path">,
    Readonly<CompanionShown> {
  readonly definition: CompanionDefinition;
}

export interface CompanionInput extends CompanionChanges {
  /** Everything that there is, on every frame, in sight or not. */
  readonly things?: readonly Thing[];
}

export type CompanionEvent = DeedEvent & {
  /** On the companion's clock. */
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

/** It opens no doors, because its events do not ask for any. One made with `companionKind` does. */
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

/** Lets a frame of `dt` seconds pass, and returns what happened in it. Bad input changes nothing. */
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

/** Changes any of `COMPANION_OPTIONS`, and returns them all as they then are. */
export function tuneCompanion(
  companion: Companion,
  changes: Partial<CompanionOptions> = {},
): CompanionOptions {
  engineAtRest("Companion", companion, "tuneCompanion");
  return pickOptions(COMPANION_OPTIONS, tuneKind(companion, ID, changes));
}
