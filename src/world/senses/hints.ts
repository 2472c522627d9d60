// What a director tells an agent. A hint is a percept like any other: it arrives on the next tick, and is traced.
import {
  checkChoice,
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
} from "../../core/checks.js";
import { type AddressedHint, type Hint, HINT_LIMITS } from "../../core/percept.js";
import { placeName, type TraceNote } from "../../core/trace.js";
import { checkHeight, pointOn } from "../../space/grid/cells.js";
import type { Context } from "../context.js";
import { contextById, type Engine } from "../engine.js";

export function checkHints(engine: Engine, hints: readonly AddressedHint[]): void {
  checkList("hints", hints);
  hints.forEach((hint, i) => {
    const name = `hints[${i}]`;
    checkObject(name, hint);
    checkChoice(`${name}.type`, hint.type, ["visit", "withdraw"]);
    checkFields(`field of ${name}`, hint, ["agent", "type", "position", "radius", "seconds"]);
    contextById(engine, hint.agent);
    checkPoint(`${name}.position`, hint.position);
    checkHeight(engine.grid, `${name}.position`, hint.position);
    checkNumber(`${name}.radius, in cells,`, hint.radius, 0, HINT_LIMITS.radius);
    checkNumber(`${name}.seconds`, hint.seconds, 0, HINT_LIMITS.seconds);
  });
}

/** One who is suspended misses them. */
export function queueHints({ grid, byId }: Engine, hints: readonly AddressedHint[]): void {
  for (const { agent: id, type, position, radius, seconds } of hints) {
    const { agent } = byId.get(id)!;
    if (!agent.suspended)
      agent.hints = [...agent.hints, { type, position: pointOn(grid, position), radius, seconds }];
  }
}

/** The hints that have come since the last tick. */
export function takeHints({ agent, trace }: Context): readonly Hint[] {
  const { hints } = agent;
  if (hints.length === 0) return hints;
  agent.hints = [];
  for (const hint of hints) trace?.(describe(hint));
  return hints;
}

function describe({ type, position: at, radius, seconds }: Hint): TraceNote {
  const deed = type === "visit" ? "look round" : "keep away from";
  return {
    stage: "sensed",
    part: "hint",
    label: type,
    says: `was told by the director to ${deed} an area near ${placeName(at)}`,
    values: { radius, seconds },
    draw: { shape: "ring", at, radius },
  };
}
