import { tickTime } from "../../core/clock.js";
import { deferringErrors } from "../../core/deferred-error.js";
import { distance, type Point } from "../../core/point.js";
import { listenerOf } from "../../core/stepper.js";
import { placeName, type TraceNode, type TraceNote, type Tracer, tracerOf } from "../../core/trace.js";
import { STILL } from "../../space/bits/compass.js";
import { NOWHERE, type Square, squareAt, squareCentre } from "../../space/bits/square.js";
import { namingPlaces } from "../../space/zones/name-places.js";
import type { Horde, HordeEngine } from "./horde.js";
import type { HordeRule } from "./kinds.js";
import { ABOARD } from "./state.js";

const STEPS = ["east", "south", "west", "north", "none"];
/** Unless it is told whom to trace, a horde traces this many at most, evenly spread over the ids. */
const MOST_TRACED = 250;
/** A click picks an actor up to this many cells away. */
const PICKING_RANGE = 4;

/** The same rules, which also put in `reasons` why each acted or not. A later rule may change what an earlier one found. */
export function notingReasons(
  engine: HordeEngine,
  rules: readonly HordeRule[],
  reasons: (string | undefined)[],
): HordeRule[] {
  return rules.map((rule) => ({
    name: rule.name,
    act(self, senses) {
      const hasActed = rule.act(self, senses);
      reasons.push(rule.explain && deferringErrors(engine, rule.explain)(self, senses, hasActed));
      return hasActed;
    },
  }));
}

/** Reports what the actor whose turn it is has just sensed and decided. */
export function explain(
  horde: Horde,
  engine: HordeEngine,
  id: number,
  reasons: readonly (string | undefined)[],
): void {
  const { senses, compiledKinds, cursor } = engine;
  const { actors, cries, options } = cursor.state;
  const trace = tracerFor(horde, engine, String(id));
  const { name: kind, disc, rules } = compiledKinds[actors.kind[id]];
  const at = squareCentre(squareAt(cursor.x, cursor.y));
  const meters = { fear: Math.min(1, actors.fear[id] / options.mostFear) };
  trace({ stage: "is", part: "self", label: kind, values: meters, draw: { shape: "point", at } });
  trace({
    stage: "is",
    part: "range",
    label: "",
    layer: "cones",
    draw: { shape: "ring", at, radius: disc.range },
  });

  const winner = actors.rule[id] === 0 ? rules.length : actors.rule[id] - 1;
  // A rule that gives its own reason has named the one percept that counted.
  const aside = reasons[winner] ? { isAside: true } : {};
  const point = (
    stage: TraceNote["stage"],
    part: string,
    verb: string,
    label: string,
    square: Square,
  ): void => {
    if (square === NOWHERE) return;
    const says = `${verb} ${label} at ${placeName(squareCentre(square))}`;
    trace({
      stage,
      part,
      label,
      says,
      ...aside,
      lasts: 0,
      draw: { shape: "point", at: squareCentre(square) },
    });
  };
  point("sensed", "sight", "saw", "the vehicle", senses.vehicle());
  point("sensed", "sight", "saw", "its target", senses.quarry());
  point("sensed", "sight", "saw a beacon that points to", "safety", senses.beaconParent());
  point("sensed", "sight", "saw", "an outsider", senses.nearestOutsider());
  for (const cry of cries) point("sensed", "hearing", "heard", `a ${cry}`, senses.nearestCry(cry));
  point("sensed", "hearing", "heard", "a noise", senses.nearestNoise());
  for (const other of horde.kinds)
    if (other !== kind && senses.seesAhead(other))
      trace({ stage: "sensed", part: "sight", label: other, says: `saw a ${other} ahead`, ...aside });
  const followsNoises = rules.some((rule) => rule.needs === "noises");
  const findsWays = rules.some((rule) => rule.needs === "targets");
  const goal = findsWays ? "a noise or beacon" : followsNoises ? "a noise" : "safety";
  point("believed", "memory", "remembers", goal, actors.goal[id]);
  point("believed", "memory", "last saw", "an outsider", engine.self.lastSeen);

  const nodes = rules.map(({ name }, i): TraceNode => {
    const node = { depth: 1, kind: "rule", name };
    if (i < winner) return { ...node, status: "failure", says: reasons[i] ?? "it cannot act" };
    return { ...node, status: i === winner ? "success" : null };
  });
  const label = rules.at(winner)?.name ?? "no rule";
  trace({
    stage: "chose",
    part: "tree",
    label,
    nodes: [{ depth: 0, kind: "rules", name: "", status: "success" }, ...nodes],
  });
  const step = actors.step[id];
  trace({
    stage: "chose",
    part: "rules",
    label,
    says:
      reasons[winner] ||
      (winner === rules.length
        ? "no rule can act"
        : winner === 0
          ? "this rule comes first"
          : "no earlier rule can act"),
    values: { step: STEPS[step] },
    ...(step !== STILL && {
      layer: "paths",
      draw: { shape: "arrow", from: at, direction: (step * Math.PI) / 2 },
    }),
  });
}

/** Reports those whose kind is no longer what it was `before` they moved: the rescued, and the caught. */
export function explainContacts(horde: Horde, engine: HordeEngine, before: Uint8Array): void {
  engine.cursor.state.actors.kind.forEach((kind, id) => {
    if (kind === before[id]) return;
    if (kind === ABOARD) explainFate(horde, engine, id, "rescued", "it boarded the vehicle");
    else
      explainFate(
        horde,
        engine,
        id,
        horde.kinds[kind],
        `it was a ${horde.kinds[before[id]]}, and was caught`,
      );
  });
}

export function explainFate(
  horde: Horde,
  engine: HordeEngine,
  id: number,
  label: string,
  says: string,
): void {
  if (!horde.onTrace || !isTraced(horde, id)) return;
  const { x, y } = engine.cursor.state.actors;
  const draw = { shape: "point", at: squareCentre(squareAt(x[id], y[id])) } as const;
  tracerFor(horde, engine, String(id))({ stage: "is", part: "self", label, says, isOut: true, draw });
}

function tracerFor(horde: Horde, engine: HordeEngine, agent: string): Tracer {
  const onTrace = namingPlaces(horde.grid, listenerOf(horde, engine));
  return tracerOf({ onTrace }, agent, tickTime(engine.cursor.state.clock))!;
}

/** Traces where the vehicle really is, for comparison with the actors' goals, and the size of each kind. */
export function traceHordeTruth(horde: Horde, engine: HordeEngine): void {
  const { state, indexes } = engine.cursor;
  const trace = tracerFor(horde, engine, "");
  const safety = { stage: "truth", part: "vehicle", label: "safety" } as const;
  const at = state.vehicle === NOWHERE ? null : squareCentre(state.vehicle);
  if (at) trace({ ...safety, says: `the vehicle is at ${placeName(at)}`, draw: { shape: "point", at } });
  else trace({ ...safety, says: "the vehicle is not on the ground" });
  horde.kinds.forEach((kind, i) => {
    const says = `${indexes.kinds[i].end - indexes.kinds[i].start} × ${kind}`;
    trace({ stage: "truth", part: "census", label: kind, says });
  });
}

export function actorNear({ actors: { x, y, kind } }: Horde, point: Point): string | null {
  let [nearest, least]: [string | null, number] = [null, PICKING_RANGE];
  for (let id = 0; id < kind.length; id++) {
    const away = distance(point, { x: x[id] + 0.5, y: y[id] + 0.5 });
    if (away < least && kind[id] !== ABOARD) [nearest, least] = [String(id), away];
  }
  return nearest;
}

export function isTraced({ traced, watched, actors }: Horde, id: number): boolean {
  if (watched !== undefined && Number(watched) === id) return true;
  return traced ? traced.includes(id) : id % Math.ceil(actors.kind.length / MOST_TRACED) === 0;
}
