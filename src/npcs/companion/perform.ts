// One step of a plan: walk there, take the time that it takes, and tell the game.
import type { Point } from "../../core/point.js";
import { action } from "../../decide/action.js";
import type { Behavior, Status } from "../../decide/behavior.js";
import { intentionOf } from "../../decide/planning/stup.js";
import { type Blueprint, type CompanionAction, IT, USUAL } from "./blueprint.js";
import { placeOf } from "./costs.js";
import { affordancesOf, type It, type Thinker } from "./domain.js";
import { emit } from "./mind.js";
import { changeNeeds } from "./needs.js";
import { TICKS_PER_SECOND } from "./options.js";
import type { Aim, CompanionState } from "./state.js";
import { thingOf } from "./subjects.js";
import { approach, face } from "./walk.js";

interface Errand extends Aim {
  readonly kind: string | null;
  /** Chosen once, when it is not simply where the thing is. */
  readonly place: Point | null;
  /** Ticks spent on the deed itself, or null while it is on its way. */
  ticks: number | null;
}

export function perform(
  blueprint: Blueprint,
  verb: string,
  decider: () => Behavior<Thinker>,
): Behavior<Thinker> {
  const deedOn = (kind: string | null): CompanionAction<It> => affordancesOf(blueprint, kind).actions![verb];

  /** Only from here, so that danger can still call off the walk. */
  function commit({ state }: Thinker): void {
    const { steps } = intentionOf(decider(), state.behavior)!;
    steps[0] = { ...steps[0], committed: true };
  }

  return action<Thinker, Errand>(verb, {
    start(thinker, target) {
      const subject = thinker.domain.subjects.get(target);
      const it = subject && thingOf(thinker, subject);
      const kind = subject?.kind ?? null;
      const place = deedOn(kind).place || !subject ? placeOf(thinker, verb, deedOn(kind), it) : null;
      return { name: verb, target: it?.id ?? null, kind, place, ticks: null };
    },
    tick(thinker, errand): Status {
      const { state } = thinker;
      const deed = deedOn(errand.kind);
      const place =
        deed.place || errand.kind === null
          ? errand.place
          : thinker.known.find(({ id }) => id === errand.target)?.position;
      if (errand.ticks === null) {
        const status = place ? approach(thinker, place, deed.reach, deed.pace) : "failure";
        if (status === "failure") emit(state, "failed", errand);
        if (status !== "success") return status;
        emit(state, "began", errand);
        if (deed.committed) commit(thinker);
        errand.ticks = 0;
      } else errand.ticks++;

      if (place && errand.ticks > 0) face(state, state.position, place);
      const ticks = Math.round((deed.seconds ?? USUAL.seconds) * TICKS_PER_SECOND);
      if (errand.ticks < ticks) {
        state.progress = errand.ticks / ticks;
        return "running";
      }
      takeEffect(state, deed);
      emit(state, "did", errand);
      return "success";
    },
    abort: ({ state }, errand) => emit(state, "interrupted", errand),
  });
}

function takeEffect(state: CompanionState, { effects = {}, changes = {} }: CompanionAction<It>): void {
  const own = Object.entries(effects).filter(([fact]) => !fact.startsWith(IT));
  state.facts = { ...state.facts, ...Object.fromEntries(own) };
  changeNeeds(state, changes);
}
