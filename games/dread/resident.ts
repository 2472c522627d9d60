// Who lives in the house, and the one tree that they all think with.
import {
  type Behavior,
  charge,
  coverQuery,
  fetchHelp,
  fleeQuery,
  freeze,
  guard,
  type GuardContext,
  type GuardOptions,
  inState,
  investigate,
  patrol,
  quarryOf,
  search,
  selector,
  shoot,
  takePosition,
} from "earshot";

/** The charger outpaces a walk but not a sprint. */
export const KINDS = {
  charger: { speed: 3.8, timidity: 0.9 },
  shooter: { speed: 2.5, timidity: 1 },
  runner: { speed: 3.6, timidity: 1.15 },
} satisfies Record<string, Partial<GuardOptions>>;

export type Kind = keyof typeof KINDS;

/** A resident's `data`. */
export interface Resident {
  readonly kind: Kind;
}

/** Long enough for a person to see it coming. */
export const AIM_SECONDS = 0.9;
export const WIND_UP_SECONDS = 0.35;
const CHARGE = { range: 4, windUpSeconds: WIND_UP_SECONDS, windedSeconds: 0.4, restSeconds: 5 };

type Context = GuardContext<Resident>;

export function residentTree(): Behavior<Context> {
  return selector(
    inState("afraid", freeze()),
    inState("attack", attack()),
    inState("investigate", investigate()),
    inState("passive", patrol()),
  );
}

function attack(): Behavior<Context> {
  return selector(
    asA("charger", charge(CHARGE), search()),
    asA("shooter", shoot({ aimSeconds: AIM_SECONDS, standOff: 5 }), search()),
    asA(
      "runner",
      fetchHelp(),
      guard(
        "the intruder is in sight",
        (context) => quarryOf(context) !== undefined,
        takePosition(fleeQuery()),
      ),
      guard(
        "the intruder is at large",
        isHunting,
        selector(takePosition(coverQuery()), takePosition(fleeQuery())),
      ),
      search(),
    ),
  );
}

function asA(kind: Kind, ...choices: Behavior<Context>[]): Behavior<Context> {
  return guard(`it is a ${kind}`, (context) => context.guard.data.kind === kind, selector(...choices));
}

function isHunting({ knowledge }: Context): boolean {
  return knowledge.tracks.some(({ isHunted }) => isHunted);
}
