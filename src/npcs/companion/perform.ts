// One step of a plan: walk there, take the time that it takes, and tell the game.
import type { Point } from "../../core/point.js";
import { orNull } from "../../core/shape.js";
import { action } from "../../decide/action.js";
import type { Behavior, Status } from "../../decide/behavior.js";
import { lookAt } from "../../world/index.js";
import { type Blueprint, type CompanionAction, IT, LEAST_REACH, USUAL } from "./blueprint.js";
import { placeOf } from "./costs.js";
import type { Thinker } from "./domain.js";
import { announce, changeNeeds, type Mind } from "./mind.js";
import { THOUGHTS_PER_SECOND } from "./options.js";
import type { Aim, CompanionMemory } from "./state.js";
import { affordancesOf, type It, thingOf } from "./subjects.js";
import { approach } from "./walk.js";

interface Errand extends Aim {
  readonly kind: string | null;
  /** Chosen once, when it is not simply where the thing is. */
  readonly place: Point | null;
  /** Ticks spent on the deed itself, or null while it is on its way. */
  ticks: number | null;
}

export function perform(blueprint: Blueprint, verb: string): Behavior<Thinker> {
  const deedOn = (kind: string | null): CompanionAction<It> => affordancesOf(blueprint, kind).actions![verb];

  return action<Thinker, Errand>(verb, {
    remembers: {
      name: "text",
      target: orNull("text"),
      kind: (kind: string | null) => Object.hasOwn(affordancesOf(blueprint, kind).actions!, verb),
      place: orNull("point"),
      ticks: orNull("count"),
    },
    start(thinker, target) {
      const subject = thinker.domain.subjects.get(target);
      const it = subject && thingOf(thinker, subject);
      const kind = subject?.kind ?? null;
      const place = deedOn(kind).place || !subject ? placeOf(thinker, verb, deedOn(kind), it) : null;
      return { name: verb, target: it?.id ?? null, kind, place, ticks: null };
    },
    tick(thinker, errand): Status {
      const { memory } = thinker.agent;
      const deed = deedOn(errand.kind);
      const it = thinker.known.find(({ id, kind }) => id === errand.target && kind === errand.kind);
      // The plan may still stand, if another fruit lies as near or the thing's new kind has the same action.
      const isGone = errand.target !== null && !it;
      const isAtThing = !deed.place && errand.kind !== null;
      const place = isAtThing ? it?.position : errand.place;
      const isLost = isAtThing && !!it?.secondsUnseen && blueprint.kinds[it.kind].forgetSeconds !== undefined;
      if (errand.ticks === null) {
        if (isGone || !place) return fail(thinker, errand);
        const status = isLost
          ? lookFor(thinker, place, deed.pace)
          : approach(thinker, place, deed.reach, deed.pace);
        if (status === "failure") return fail(thinker, errand);
        if (status === "running") return status;
        announce(thinker, "began", errand);
        errand.ticks = 0;
      } else if ((isGone || isLost) && !deed.committed) return fail(thinker, errand);
      else errand.ticks++;

      if (place) lookAt(thinker, place);
      const ticks = Math.round((deed.seconds ?? USUAL.seconds) * THOUGHTS_PER_SECOND);
      if (errand.ticks < ticks) {
        memory.progress = errand.ticks / ticks;
        return "running";
      }
      memory.progress = null;
      takeEffect(memory, deed);
      announce(thinker, "did", errand);
      return "success";
    },
    abort(thinker, errand) {
      thinker.agent.memory.progress = null;
      announce(thinker, "interrupted", errand);
    },
  });
}

/** Nothing can be done to a thing that moves while it is out of sight, but it can be looked for where it was. */
function lookFor(mind: Mind, place: Point, pace: number | undefined): Status {
  return approach(mind, place, LEAST_REACH, pace) === "running" ? "running" : "failure";
}

function fail(thinker: Mind, errand: Errand): Status {
  thinker.agent.memory.progress = null;
  announce(thinker, "failed", errand);
  return "failure";
}

function takeEffect(memory: CompanionMemory, { effects = {}, changes = {} }: CompanionAction<It>): void {
  const own = Object.entries(effects).filter(([fact]) => !fact.startsWith(IT));
  memory.facts = { ...memory.facts, ...Object.fromEntries(own) };
  changeNeeds(memory, changes);
}
