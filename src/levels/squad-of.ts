// The one part of levels/ that knows of NPCs.
import { checkList, checkObject } from "../core/checks.js";
import { InputError, refuse, within } from "../core/input-error.js";
import { type Options, parseOption } from "../core/options.js";
import { GUARD_OPTIONS, type GuardOptions } from "../npcs/guards/guard-kind.js";
import { addGuard, createSquad, type Squad, type SquadSpec } from "../npcs/guards/squad.js";
import { addAgents } from "../world/index.js";
import { placeOf, sayKinds } from "./describe-marker.js";
import { guardsOf } from "./guards-of.js";
import { PROPERTIES_BY_ROLE } from "./kinds.js";
import type { Level, Marker } from "./level.js";
import { indexMarkers } from "./marker-index.js";
import { flagOf, propertyOf } from "./properties.js";
import { plainWord } from "./words.js";

/** The properties of a guard's marker that mean nothing to Earshot. */
export type MarkerData = Record<string, unknown>;

/** The properties of a guard's marker that do. */
export function guardProperties(): string[] {
  return [...PROPERTIES_BY_ROLE.guard, ...Object.keys(GUARD_OPTIONS)];
}

/**
 * A squad of a level's guards, and of any more in `spec.guards`.
 * A marker's property that names an option of a guard sets it for that guard. The rest are its `data`.
 */
export function squadOf<Data = MarkerData>(level: Level, spec: Partial<SquadSpec<Data>> = {}): Squad<Data> {
  const guards = guardsOf(level);
  checkObject("squadOf's second argument", spec);
  const { guards: others = [] } = spec;
  checkList("guards", others);
  if (guards.length === 0 && !spec.guards) refuseUnguarded(level);

  const squad = createSquad(level.grid, { ...spec, guards: [] });
  const { byId } = indexMarkers(level.markers);
  for (const guard of guards) {
    const marker = byId.get(guard.id)!;
    within(placeOf(level, marker), () =>
      addGuard(squad, { ...guard, ...optionsOn(marker), data: dataOf(marker) as Data }),
    );
  }
  addAgents(squad, others);
  return squad;
}

/** The options that a guard's marker sets, for a game that makes its squad from `guardsOf`. */
export function guardOptionsOf(level: Level, id: string): Partial<GuardOptions> {
  const marker = level.markers.find((marker) => marker.id === id);
  return marker ? within(placeOf(level, marker), () => optionsOn(marker)) : {};
}

export function optionsOn(marker: Marker): Partial<GuardOptions> {
  const declared: Options = GUARD_OPTIONS;
  const given = Object.entries(declared).flatMap(([name, option]) => {
    const value = typeof option.default === "boolean" ? flagOf(marker, name) : propertyOf(marker, name);
    if (value === undefined) return [];
    const isPlain = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    return [[name, parseOption(declared, name, isPlain ? String(value) : refuse(name, "one value", value))]];
  });
  return Object.fromEntries(given);
}

function dataOf({ properties }: Marker): MarkerData {
  const taken = new Set(guardProperties().map(plainWord));
  return Object.fromEntries(Object.entries(properties).filter(([name]) => !taken.has(plainWord(name))));
}

function refuseUnguarded(level: Level): never {
  throw new InputError(
    `${level.name}: It has no guard and no route. ${sayKinds(level)}Add one, or say which are guards when you load it, as in ` +
      '{ markers: { Enemy: "guard" } }. For a squad that starts empty, pass { guards: [] }.',
  );
}
