// The verbs that any action may use: telling the game, turning the head, naming a state and making a noise.
import { checkText } from "../../core/checks.js";
import { tickTime } from "../../core/clock.js";
import { sin } from "../../core/maths.js";
import { bearing, copyPoint, planDistance, type Point } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { type Behavior, tickChild } from "../../decide/behavior.js";
import { behaviorOf, layOut } from "../../decide/layout.js";
import { queueNoises } from "../../sense/hearing.js";
import { checkNoiseKind, rangeOfNoise } from "../../sense/noise-kinds.js";
import type { Noise } from "../../sense/truth.js";
import { zoningOf } from "../../space/zones/zones.js";
import { zoneIn } from "../../space/zones/zoning.js";
import { type AgentContext, inside } from "../context.js";
import type { EmittedDetails } from "../events.js";
import type { Definition } from "../kind.js";

/** The head's top speed, and how fast its swing goes round, both in radians a second. */
const HEAD_SPEED = 1.8;
const SWING = 1.3;

/** Tells the game something. It comes out of the step. */
export function emit(context: AgentContext, type: string, details: EmittedDetails = {}): void {
  const { agent, engine } = inside(context);
  const { position } = details;
  const event = { type, agent: agent.id, time: tickTime(engine.state.clock), ...details };
  const zone = position && zoneIn(engine.grid, zoningOf(engine.grid), position)?.id;
  engine.state.events.push(
    position ? { ...event, position: copyPoint(position), ...(zone && { zone }) } : event,
  );
}

/** If the game has yet to be handed its event of this type, the rest of a long frame waits for the next step. */
export function waitForGame(context: AgentContext, type: string): void {
  const { agent, engine } = inside(context);
  engine.isWaiting ||= engine.state.events.some((event) => event.type === type && event.agent === agent.id);
}

/** Shows a word as the agent's `action`, and emits "began-action" if it is new. Null ends it, so an action's `abort` should pass that. */
export function setAction(context: AgentContext, action: string | null): void {
  const { agent } = inside(context);
  if (action === agent.action) return;
  if (action !== null) checkText("An action", action);
  agent.action = action;
  if (action !== null) emit(context, "began-action", { action, position: agent.position });
}

/** Steps out of its hiding place. It does nothing to one who is not hiding. */
export function leaveHidingPlace(context: AgentContext): void {
  const { agent, engine } = inside(context);
  const { hidingPlace, position } = agent;
  if (hidingPlace === null) return;
  agent.hidingPlace = engine.active = null;
  emit(context, "came-out", { hidingPlace, position });
}

/** Turns the head towards a point, for this tick. */
export function lookAt(context: AgentContext, point: Point): void {
  const { position, facing } = context.agent;
  // A point underfoot has no steady direction.
  context.gaze = planDistance(position, point) < 0.1 ? facing : bearing(position, point);
}

/** Swings the head slowly from side to side, for this tick. */
export function lookAround(context: AgentContext): void {
  const { agent, time } = context;
  context.gaze = agent.facing + HEAD_SPEED * sin(time * SWING + agent.serial) * TICK_SECONDS;
}

/** Makes a noise where it stands, which others hear on the next tick. Its allies ignore it. */
export function makeNoise(context: AgentContext, noise: Pick<Noise, "kind" | "range">): void {
  const { noiseKinds } = inside(context).engine.state;
  if (noise.kind !== undefined) checkNoiseKind("kind", noise.kind, noiseKinds);
  queueNoise(context, noise.kind, rangeOfNoise("noise", noise, noiseKinds));
}

export function queueNoise(context: AgentContext, kind: string | undefined, range: number): void {
  const { agent, engine } = inside(context);
  const { clock } = engine.state;
  queueNoises(
    engine.inbox.noises,
    [{ position: agent.position, kind, range, source: agent.id, time: tickTime(clock) }],
    clock,
  );
}

/** Makes the agent's `state` this name while the child is at work. The outermost name wins, so a branch can be renamed. */
export function inState<Context extends AgentContext = AgentContext>(
  name: string,
  child: Behavior<Context>,
): Behavior<Context> {
  checkText("A state's name", name);
  return behaviorOf(layOut("state", name, 0, [child]).shape, {
    isCheck: child.isCheck,
    abort: child.abort,
    tick(run, at) {
      const status = tickChild(child, run, at);
      if (status !== "failure") inside(run.context).state = name;
      return status;
    },
  });
}

/** The state of an agent who has yet to think: the last in its tree or in its kind's list, which is what it falls back on. */
export function restingState({ tree, spec }: Definition): string {
  return (spec.stateOf ? undefined : statesOf(tree).at(-1)) ?? spec.states?.at(-1) ?? "idle";
}

/** The names that `inState` gives in a tree, in order. */
export function statesOf({ kind, name, children }: Behavior<AgentContext>): string[] {
  return kind === "state" ? [name] : children.flatMap(statesOf);
}
