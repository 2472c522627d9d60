// What a game may do to its guards between steps.
import { findById } from "../../core/checks.js";
import { abortBehavior } from "../../decide/behavior.js";
import { createFear } from "../../sense/fear.js";
import { checkAtRest } from "../at-rest.js";
import { emit } from "../movement/context.js";
import { freshProgress } from "../movement/mover.js";
import { checkKeys } from "../movement/placing.js";
import { restingState } from "./behaviors/in-state.js";
import { contextOf } from "./context.js";
import { type Guard, updateGuardView } from "./guard-view.js";
import type { GuardSpec } from "./hire.js";
import { enrol, type Squad } from "./squad.js";
import type { GuardState, Track } from "./state.js";

/** Where the belief is shared, the newcomer joins any hunt at once. */
export function addGuard<Data>(squad: Squad<Data>, spec: GuardSpec<Data>): Guard<Data> {
  checkAtRest("Squad", squad, "addGuard");
  return enrol(squad, spec, "guard");
}

export function removeGuard<Data>(squad: Squad<Data>, id: string): void {
  checkAtRest("Squad", squad, "removeGuard");
  suspendGuard(squad, id);
  const { state } = squad.team;
  state.guards = state.guards.filter((guard) => guard.id !== id);
  squad.guards = squad.guards.filter((guard) => guard.id !== id);
}

/** Knocks a guard out: what it was doing is aborted, and it senses, thinks and moves no more until resumed. */
export function suspendGuard<Data>(squad: Squad<Data>, id: string): void {
  checkAtRest("Squad", squad, "suspendGuard");
  const { team } = squad;
  const guard = findById("guard", team.state.guards, id);
  const context = contextOf(team, guard, squad.onTrace);
  abortBehavior(team.tree, guard.behavior, context, context.trace);
  for (const { stage, target, position } of guard.contacts)
    if (stage === "spotted") emit(context, "lost", { target, position });
  if (guard.knowledge) guard.knowledge.tracks = [];
  delete squad.inbox.causes[guard.serial];
  guard.unease.level = 0;
  change(squad, guard, {
    suspended: true,
    state: "suspended",
    sees: [],
    contacts: [],
    lookingInto: null,
    lead: null,
    claim: null,
    stations: [],
    isHunting: false,
    fear: createFear(),
    before: { position: guard.position, facing: guard.facing },
    velocity: { x: 0, y: 0 },
    trip: null,
  });
}

export function resumeGuard<Data>(squad: Squad<Data>, id: string): void {
  checkAtRest("Squad", squad, "resumeGuard");
  const guard = findById("guard", squad.team.state.guards, id);
  if (guard.suspended)
    change(squad, guard, {
      suspended: false,
      state: restingState(squad.team.tree),
      progress: freshProgress(guard.position),
    });
}

/** Replaces the keys that a guard carries, as when it is robbed. */
export function setGuardKeys<Data>(squad: Squad<Data>, id: string, keys: readonly string[]): void {
  checkAtRest("Squad", squad, "setGuardKeys");
  const guard = findById("guard", squad.team.state.guards, id);
  checkKeys(squad.grid, "keys", keys);
  guard.keys = [...keys];
}

/** Replaces the keys that a target is taken to have. Call it when the guards would know, or it tips them off. */
export function setTargetKeys<Data>(squad: Squad<Data>, keys: readonly string[]): void {
  checkAtRest("Squad", squad, "setTargetKeys");
  checkKeys(squad.grid, "keys", keys);
  // In place, because the belief's model reads this same list.
  squad.team.state.targetKeys.splice(0, Infinity, ...keys);
}

/** What one guard believes, a track per target; without an id, what all of them do. For reading only. */
export function tracksOf<Data>({ team: { state } }: Squad<Data>, id?: string): readonly Track[] {
  if (id !== undefined) return (findById("guard", state.guards, id).knowledge ?? state.knowledge).tracks;
  return [
    ...state.knowledge.tracks,
    ...state.guards.flatMap((guard) => (!guard.suspended && guard.knowledge?.tracks) || []),
  ];
}

function change<Data>(squad: Squad<Data>, guard: GuardState<Data>, changes: Partial<GuardState<Data>>): void {
  Object.assign(guard, changes);
  updateGuardView(findById("guard", squad.guards, guard.id), guard, squad.team.state.clock);
}
