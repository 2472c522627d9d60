import { checkList, checkObject } from "../../core/checks.js";
import { InputError, within } from "../../core/input-error.js";
import { GUARD_OPTIONS, type GuardOptions } from "../../npcs/guards/guard-kind.js";
import { createSquad, type GuardSpec, type Squad, type SquadSpec } from "../../npcs/guards/squad.js";
import { placeOf, sayKinds } from "../markers/describe-marker.js";
import { readGuard, walkersOf } from "./guards-of.js";
import { PROPERTIES_BY_ROLE } from "../markers/kinds.js";
import type { Level, Marker } from "../level.js";
import { type MarkerData, optionsOn, settingsOn } from "./marker-settings.js";
import { exitsOf, populate } from "./world-of.js";

/** The properties of a guard's marker that Earshot reads. */
export function guardProperties(): string[] {
  return [...PROPERTIES_BY_ROLE.guard, ...Object.keys(GUARD_OPTIONS)];
}

/**
 * Creates a squad of a level's guards, and of any more in `spec.guards`. A level with no guard and no route is refused,
 * unless `spec.guards` is given.
 *
 * A marker's property that names one of `GUARD_OPTIONS` sets it for that guard, and wins over `spec`. The other
 * properties become the guard's `data`.
 */
export function squadOf<Data = MarkerData>(level: Level, spec: Partial<SquadSpec<Data>> = {}): Squad<Data> {
  const marked = walkersOf(level).map(({ marker, route }) => ({
    marker,
    spec: within(placeOf(level, marker), () => ({
      ...readGuard(marker, route),
      ...settingsOn(marker, GUARD_OPTIONS),
    })),
  }));
  checkObject("squadOf's second argument", spec);
  const { guards: others = [] } = spec;
  checkList("guards", others);
  if (marked.length === 0 && !spec.guards) refuseUnguarded(level);

  return populate(level, marked, others, (guards) =>
    createSquad(level.grid, { exits: exitsOf(level), ...spec, guards: guards as GuardSpec<Data>[] }),
  );
}

/** The options that a guard's marker sets, for a game that makes its squad from `guardsOf`. */
export function guardOptionsOf(level: Level, id: string): Partial<GuardOptions> {
  const marker = level.markers.find((marker) => marker.id === id);
  return marker ? within(placeOf(level, marker), () => guardOptionsOn(marker)) : {};
}

export function guardOptionsOn(marker: Marker): Partial<GuardOptions> {
  return optionsOn(marker, GUARD_OPTIONS);
}

function refuseUnguarded(level: Level): never {
  throw new InputError(
    `${level.name}: It has no guard and no route. ${sayKinds(level)}Add one, or say which are guards when you load it, as in ` +
      '{ markers: { Enemy: "guard" } }. For a squad that starts empty, pass { guards: [] }.',
  );
}
