// Everybody chooses a step, and nobody takes one yet.
import { scramble } from "../../core/hash.js";
import { InputError, quote, refuse } from "../../core/input-error.js";
import { markedWays } from "../../space/bits/bitboard.js";
import { STILL } from "../../space/bits/compass.js";
import { NOWHERE, type Square, squareAt } from "../../space/bits/square.js";
import type { Actor } from "./actor.js";
import { explain, traceHordeTruth } from "./explain.js";
import type { Horde, HordeEngine } from "./horde.js";
import type { HordeRule } from "./kinds.js";
import type { Senses } from "./senses.js";
import { SILENT } from "./state.js";
import { isInRange, type Turn } from "./turn.js";

export function decide(horde: Horde, engine: HordeEngine): void {
  const { turn, breeds } = engine;
  const { salt, clock, actors } = turn.state;
  turn.salt = scramble(salt + clock.tick);
  actors.cry.fill(SILENT);
  // Kind by kind, so that the processor meets the same rules many times running.
  for (let kind = 0; kind < breeds.length; kind++) decideKind(horde, engine, kind);
  if (horde.onTrace) traceHordeTruth(horde, engine);
}

function decideKind(horde: Horde, engine: HordeEngine, kind: number): void {
  const { turn, breeds, self, senses } = engine;
  const { state, census } = turn;
  const { x, y, heading, step, rule, fear, goal, quarry } = state.actors;
  const { disc, rules } = breeds[kind];
  const { start, end } = census.kinds[kind];
  const { floor } = census;
  const { order } = census.actors;
  const { tick } = state.clock;
  const isTraced = Boolean(horde.onTrace);
  turn.disc = disc;

  for (let i = start; i < end; i++) {
    const id = (turn.id = order[i]);
    turn.ways = markedWays(floor, (turn.x = x[id]), (turn.y = y[id]));
    turn.heading = heading[id];
    turn.lean = 1 - 2 * ((id + tick) & 1);
    turn.quarry = quarry[id] < 0 ? NOWHERE : trackQuarry(turn);
    turn.rolls = 0;
    turn.goal = goal[id];
    turn.fear = fear[id];
    turn.fading = 1;

    rule[id] = tryRules(rules, turn, self, senses);

    step[id] = turn.step;
    goal[id] = turn.goal;
    fear[id] = Math.max(0, turn.fear - turn.fading);
    if (isTraced) explain(horde, engine, id);
  }
}

/** Where its target is now. One that has turned or left its range is dropped. */
function trackQuarry(turn: Turn): Square {
  const { x, y, kind, quarry, quarryKind } = turn.state.actors;
  const target = quarry[turn.id];
  if (kind[target] === quarryKind[turn.id] && isInRange(turn, x[target], y[target]))
    return squareAt(x[target], y[target]);
  quarry[turn.id] = -1;
  return NOWHERE;
}

/** Which acted, counting from 1, or 0 if none did. */
function tryRules(rules: readonly HordeRule[], turn: Turn, self: Actor, senses: Senses): number {
  let i = 0;
  try {
    for (; i < rules.length; i++) {
      turn.step = STILL;
      const hasActed = rules[i].act(self, senses);
      if (hasActed === true) return i + 1;
      if (hasActed !== false) refuse("What it returns", "true or false, for whether it acted", hasActed);
    }
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`Rule ${quote(rules[i].name)}: ${error.message}`)
      : error;
  }
  turn.step = STILL;
  return 0;
}
