// The five states of the room stalker and of the monster, and what leads from one to another.
import type { Behavior } from "../../decide/behavior.js";
import type { Transition } from "../../decide/machine/chart.js";
import { type Machine, machine } from "../../decide/machine/machine.js";

export const PREDATOR_STATES = ["searching", "stalking", "pursuing", "wandering", "fleeing"] as const;

export type PredatorState = (typeof PREDATOR_STATES)[number];

type Test<Context> = (context: Context) => boolean;

export interface PredatorSpec<Context> {
  readonly does: Readonly<Record<PredatorState, Behavior<Context>>>;
  /** Whether it is sure where its prey is, and whether it has been in doubt for long enough to search again. */
  readonly isSure: Test<Context>;
  readonly hasLostTrack: Test<Context>;
  /** Whether its prey is in sight, and whether that prey is within its range of engagement. */
  readonly seesPrey: Test<Context>;
  readonly isInRange: Test<Context>;
  /** Whether a wanderer must flee, and whether it has fled far enough. By default, these go by whether it sees its prey. */
  readonly mustFlee?: Test<Context>;
  readonly isSafe?: Test<Context>;
  /** For the trace: how sure it is, how far off its prey is, and why it does or does not have prey in sight. */
  readonly explain: Readonly<Record<"certainty" | "range" | "sight", (context: Context) => string>>;
  /** Only these lead from the first three states to the last two, and back. */
  readonly forced?: readonly Transition<Context, PredatorState>[];
  readonly enter?: (context: Context, state: PredatorState) => void;
}

export function predatorMachine<Context>(spec: PredatorSpec<Context>): Machine<Context, PredatorState> {
  const { does, isSure, hasLostTrack, seesPrey, isInRange, forced, enter, explain } = spec;
  const isAlone: Test<Context> = (context) => !seesPrey(context);
  const state = (name: PredatorState, ...transitions: Transition<Context, PredatorState>[]) => ({
    does: does[name],
    enter: enter && ((context: Context) => enter(context, name)),
    transitions,
  });
  return machine({
    initial: "searching",
    forced,
    states: {
      searching: state("searching", {
        to: "stalking",
        when: isSure,
        explain: (context, isTaken) =>
          isTaken
            ? seesPrey(context)
              ? "it saw its prey"
              : "one room was much the likeliest"
            : explain.certainty(context),
      }),
      stalking: state(
        "stalking",
        {
          to: "pursuing",
          when: isInRange,
          explain: (context, isTaken) =>
            isTaken ? "its prey came in range" : explain[seesPrey(context) ? "range" : "sight"](context),
        },
        {
          to: "searching",
          when: hasLostTrack,
          explain: (_, isTaken) => (isTaken ? "it was no longer sure" : "it has not lost track of its prey"),
        },
      ),
      pursuing: state("pursuing", {
        to: "stalking",
        when: isAlone,
        explain: (_, isTaken) =>
          isTaken ? "it lost sight of its prey" : "it has not lost sight of its prey",
      }),
      wandering: state("wandering", {
        to: "fleeing",
        when: spec.mustFlee ?? seesPrey,
        explain: (_, isTaken) =>
          isTaken ? "it was too near to what it avoids" : "it is not near to what it avoids",
      }),
      fleeing: state("fleeing", {
        to: "wandering",
        when: spec.isSafe ?? isAlone,
        explain: (_, isTaken) => (isTaken ? "it had got away" : "it has not got away yet"),
      }),
    },
  });
}
