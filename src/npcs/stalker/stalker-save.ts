import { readSave, writeSave } from "../../core/save.js";
import { skipBacklog } from "../../core/saved-parts.js";
import type { TimedQueue } from "../../core/timed-queue.js";
import { createBehaviorState, outlineBehavior } from "../../decide/behavior.js";
import { fitBehaviorState } from "../../decide/fit-state.js";
import { forceState } from "../../decide/machine/machine.js";
import type { RoomNoise } from "../../space/rooms/room-acoustics.js";
import { stalkerMachine } from "./behaviors/stalker-machine.js";
import { stalkerSaveShape } from "./stalker-shape.js";
import { assembleStalker, type Stalker, stalkerAtRest } from "./stalker.js";
import type { StalkerState } from "./state.js";
import { buildTables } from "./tables.js";

const FORMAT = { name: "earshot-stalker", version: 2 };

/** Version 1 saved no outline. This is the machine that it ran. */
const FIRST_OUTLINE = `machine (searching, stalking, pursuing, wandering, fleeing)
  action take a door
  rules
    rule menace
      action walk slowly at the player
    rule block
      action stand in the door
    rule lurk
      action wait by the door
    rule close in
      action take a door
  resuming sequence
    action get in range
    action swing
    wait
  action take a door
  action take a door`;

interface StalkerSave {
  readonly outline: string;
  readonly stalker: StalkerState;
  readonly noises: TimedQueue<RoomNoise>;
}

/** Returns the stalker's whole state as versioned JSON text for `restoreStalker`. The text includes the house. */
export function saveStalker(stalker: Stalker): string {
  const { state, noises, machine } = stalkerAtRest(stalker, "saveStalker");
  const save: StalkerSave = { outline: outlineBehavior(machine), stalker: state, noises };
  return writeSave(FORMAT, save);
}

/**
 * Creates a stalker from the text of `saveStalker`. The new stalker continues exactly as the saved one would have.
 *
 * If the saved behaviour does not fit this version's state machine, the stalker keeps its place, belief and hunger, and
 * starts its state again. Its `restarted` field then says so.
 */
export function restoreStalker(text: string): Stalker {
  const upgrades = { 1: (old: object) => ({ ...old, outline: FIRST_OUTLINE }) };
  const { outline, stalker, noises } = readSave<StalkerSave>(
    { ...FORMAT, upgrades },
    text,
    stalkerSaveShape(),
  );
  skipBacklog(stalker.clock);
  const behavior = fitBehaviorState(stalkerMachine(), outline, stalker.behavior);
  // A forced state is entered without a look at the player, and pursuit needs the player in sight.
  const goesOn = behavior !== null && !behavior.slots.includes("pursuing");
  const state = goesOn ? stalker : restart(stalker);
  const restarted = goesOn
    ? []
    : [`The stalker's saved behaviour does not fit its state machine, so it starts ${state.name} afresh.`];
  const tables = buildTables(state.lore, state.options, state.isRitualDone);
  return assembleStalker(state, noises, tables, restarted);
}

/** It keeps its place, its belief and its hunger, and drops what its actions had under way. */
function restart(saved: StalkerState): StalkerState {
  const machine = stalkerMachine();
  const behavior = createBehaviorState(machine);
  const name = saved.name === "pursuing" ? "stalking" : saved.name;
  forceState(machine, behavior, name);
  return { ...saved, behavior, name, doorScores: [], swing: null, blocking: null };
}
