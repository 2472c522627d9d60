import { tickTime } from "../../core/clock.js";
import type { TraceNote } from "../../core/trace.js";
import { STILL } from "../../space/compass.js";
import { NOWHERE, type Square, squareAt, squareCentre } from "../../space/square.js";
import type { Horde } from "./horde.js";

const STEPS = ["east", "south", "west", "north", "none"];

/** Reports what the actor whose turn it is has just sensed and decided. */
export function explain({ engine, onTrace, traced, kinds }: Horde, id: number): void {
  if (traced && !traced.includes(id)) return;
  const { senses, breeds, turn } = engine;
  const { kind, rule, step, fear, goal } = turn.state.actors;
  const time = tickTime(turn.state.clock);
  const report = (note: TraceNote): void => onTrace!({ ...note, agent: String(id), time });
  const point = (stage: TraceNote["stage"], label: string, square: Square): void => {
    if (square !== NOWHERE)
      report({ stage, part: "horde", label, draw: { shape: "point", at: squareCentre(square) } });
  };

  point("sensed", "the vehicle", senses.vehicle());
  point("sensed", "its target", senses.quarry());
  point("sensed", "where a beacon points", senses.beaconParent());
  for (const name of kinds)
    if (name !== kinds[kind[id]] && senses.seesAhead(name))
      report({ stage: "sensed", part: "horde", label: `a ${name} ahead` });
  point("believed", "the place that it remembers", goal[id]);

  const { rules } = breeds[kind[id]];
  const winner = rule[id] === 0 ? rules.length : rule[id] - 1;
  for (const { name } of rules.slice(0, winner))
    report({ stage: "weighed", part: "rules", label: name, values: { status: "failure" } });
  if (winner === rules.length) return;
  const from = squareCentre(squareAt(turn.x, turn.y));
  report({
    stage: "chose",
    part: "rules",
    label: rules[winner].name,
    values: { status: "success", step: STEPS[step[id]], fear: fear[id] },
    ...(step[id] !== STILL && { draw: { shape: "arrow", from, direction: (step[id] * Math.PI) / 2 } }),
  });
}
