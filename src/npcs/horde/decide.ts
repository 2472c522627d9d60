// The first phase of a tick: every actor chooses a step, and none moves yet.
import { scramble } from "../../core/hash.js";
import { InputError, quote, refuse } from "../../core/input-error.js";
import { isMarked, markedWays } from "../../space/bits/bitboard.js";
import { STILL } from "../../space/bits/compass.js";
import { NOWHERE, type Square, squareAt } from "../../space/bits/square.js";
import type { Actor } from "./actor.js";
import { type Cursor, isInRange } from "./cursor.js";
import { explain, isTraced, notingReasons, traceHordeTruth } from "./explain.js";
import type { Horde, HordeEngine } from "./horde.js";
import type { HordeRule } from "./kinds.js";
import { waysAcrossEdges } from "./movement.js";
import type { Senses } from "./senses.js";
import { SILENT } from "./state.js";

export function decide(horde: Horde, engine: HordeEngine): void {
  const { cursor, compiledKinds } = engine;
  const { salt, clock, actors } = cursor.state;
  cursor.salt = scramble(salt + clock.tick);
  actors.cry.fill(SILENT);
  // Actors are grouped by kind, so that the same rules run many times in a row, which is faster.
  for (let kind = 0; kind < compiledKinds.length; kind++) decideKind(horde, engine, kind);
  if (horde.onTrace) traceHordeTruth(horde, engine);
}

function decideKind(horde: Horde, engine: HordeEngine, kind: number): void {
  const { cursor, compiledKinds, self, senses } = engine;
  const { state, indexes } = cursor;
  const { x, y, heading, step, rule, fear, goal, quarry } = state.actors;
  const { disc, reach, rules } = compiledKinds[kind];
  const { start, end } = indexes.kinds[kind];
  const { floor } = indexes;
  const { edges, width } = horde.grid;
  const { order } = indexes.actors;
  const { tick } = state.clock;
  const isListenedTo = Boolean(horde.onTrace);
  cursor.disc = disc;
  cursor.reach = reach;

  for (let i = start; i < end; i++) {
    const id = (cursor.id = order[i]);
    cursor.ways = markedWays(floor, (cursor.x = x[id]), (cursor.y = y[id]));
    if (edges !== null) cursor.ways &= ~waysAcrossEdges(edges, y[id] * width + x[id]);
    cursor.heading = heading[id];
    cursor.lean = 1 - 2 * ((id + tick) & 1);
    cursor.quarry = quarry[id] < 0 ? NOWHERE : trackQuarry(cursor);
    cursor.rolls = 0;
    cursor.goal = goal[id];
    cursor.fear = fear[id];
    cursor.fearDecay = 1;

    const reasons: (string | undefined)[] | null = isListenedTo && isTraced(horde, id) ? [] : null;
    rule[id] = tryRules(reasons ? notingReasons(engine, rules, reasons) : rules, cursor, self, senses);
    // A door has been shut on it, or a wall built, so it cannot stay.
    if (cursor.step === STILL && !isMarked(floor, x[id], y[id])) self.stepAtRandom();

    step[id] = cursor.step;
    goal[id] = cursor.goal;
    fear[id] = Math.max(0, cursor.fear - cursor.fearDecay);
    if (reasons) explain(horde, engine, id, reasons);
  }
}

/** Where its target is now. A target that has changed kind or left its range is dropped. */
function trackQuarry(cursor: Cursor): Square {
  const { x, y, kind, quarry, quarryKind } = cursor.state.actors;
  const target = quarry[cursor.id];
  if (kind[target] === quarryKind[cursor.id] && isInRange(cursor, x[target], y[target]))
    return squareAt(x[target], y[target]);
  quarry[cursor.id] = -1;
  return NOWHERE;
}

/** The number of the rule that acted, counting from 1, or 0 if none did. */
function tryRules(rules: readonly HordeRule[], cursor: Cursor, self: Actor, senses: Senses): number {
  let i = 0;
  try {
    for (; i < rules.length; i++) {
      cursor.step = STILL;
      const hasActed = rules[i].act(self, senses);
      if (hasActed === true) return i + 1;
      if (hasActed !== false) refuse("What it returns", "true or false, for whether it acted", hasActed);
    }
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`Rule ${quote(rules[i].name)}: ${error.message}`)
      : error;
  }
  cursor.step = STILL;
  return 0;
}
