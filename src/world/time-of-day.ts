// The time of day, for kinds that keep a routine. It follows from two options and the simulated time.
import { checkNumber } from "../core/checks.js";
import { simulatedTime } from "../core/clock.js";
import { InputError } from "../core/input-error.js";
import type { Options, Settings } from "../core/options.js";
import { engineOf } from "../core/stepper.js";
import type { AgentContext } from "./context.js";
import { type Engine, idleEngine } from "./engine.js";
import type { KindState } from "./state.js";
import type { World } from "./world.js";

const HOURS = 24;

/** The options of a kind that keeps the time of day. Add them to a kind's `options` to use `hourNow`. */
export const DAY_OPTIONS = {
  daySeconds: {
    default: 720,
    min: 0,
    max: 1_000_000,
    unit: "seconds",
    about: "How long 24 hours take. At 0 only setHour moves the clock.",
  },
  startHour: { default: 8, min: 0, max: 24, unit: "hours", about: "The hour at which the world begins." },
} satisfies Options;

type Day = Settings<typeof DAY_OPTIONS>;

/** The hour, from 0 up to 24, for an agent whose kind has the `DAY_OPTIONS`. */
export function hourNow({ agent, time }: AgentContext<unknown, unknown, Day>): number {
  return hourAt(agent.options, time);
}

/** The hour, from 0 up to 24. If kinds differ in their day, it is that of the first by id. */
export function hourOf(world: World): number {
  const engine = engineOf<Engine>("World", world, "hourOf");
  const [{ options }] = kindsWithDay(engine, "hourOf");
  return hourAt(options as typeof options & Day, simulatedTime(engine.state.clock));
}

/** Sets the clock of every kind and agent, by changing `startHour`. A game with its own clock may call it on every frame. */
export function setHour(world: World, hour: number): void {
  const engine = idleEngine(world, "setHour");
  checkNumber("hour", hour, 0, HOURS);
  const { agents, clock } = engine.state;
  for (const kind of kindsWithDay(engine, "setHour")) {
    for (const { options } of [kind, ...agents.filter((agent) => agent.kind === kind.id)]) {
      const day = options as typeof options & Day;
      Object.assign(day, { startHour: wrapHour(hour - hoursIn(day, simulatedTime(clock))) });
    }
  }
}

function kindsWithDay({ state }: Engine, caller: string): KindState[] {
  const kinds = state.kinds.filter(({ options }) => "startHour" in options && "daySeconds" in options);
  if (kinds.length > 0) return kinds;
  throw new InputError(
    `${caller} needs a world with a kind that keeps the time of day, such as bystanderKind().`,
  );
}

function hourAt(day: Day, time: number): number {
  return wrapHour(day.startHour + hoursIn(day, time));
}

function hoursIn({ daySeconds }: Day, seconds: number): number {
  return daySeconds === 0 ? 0 : (HOURS * seconds) / daySeconds;
}

function wrapHour(hour: number): number {
  const rest = hour % HOURS;
  return rest < 0 ? (rest + HOURS) % HOURS : rest;
}
