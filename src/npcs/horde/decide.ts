// Everybody chooses a step, and nobody takes one yet.
import { tickTime } from "../../core/clock.js";
import { scramble } from "../../core/hash.js";
import { quote, refuse } from "../../core/input-error.js";
import { type Bitboard, isMarked } from "../../space/bitboard.js";
import { EAST, NORTH, SOUTH, STILL, WEST } from "../../space/compass.js";
import type { Horde } from "./horde.js";
import type { HordeRule } from "./kinds.js";
import { explain } from "./explain.js";
import { ABOARD } from "./state.js";
import { isInRange } from "./turn.js";

export function decide(horde: Horde): void {
  const { turn, breeds, self, senses } = horde.engine;
  const { state, census } = turn;
  const { x, y, kind, step, rule, fear, quarry, quarryKind, cry } = state.actors;
  const { tick } = state.clock;
  const tracing = horde.onTrace !== undefined;
  turn.salt = scramble(state.salt + tick) | 0;

  for (let id = 0; id < kind.length; id++) {
    if (kind[id] === ABOARD) continue;
    const { disc, rules } = breeds[kind[id]];
    turn.id = id;
    turn.x = x[id];
    turn.y = y[id];
    turn.disc = disc;
    turn.ways = waysFrom(census.floor, x[id], y[id]);
    turn.lean = 1 - 2 * ((id + tick) & 1);
    turn.rolls = 0;
    turn.step = STILL;
    turn.isFrightened = false;
    cry[id] = 0;
    const target = quarry[id];
    if (target >= 0 && (kind[target] !== quarryKind[id] || !isInRange(turn, x[target], y[target])))
      quarry[id] = -1;

    let tried = 0;
    for (; tried < rules.length; tried++) {
      const hasActed = rules[tried].act(self, senses);
      if (hasActed === true) break;
      if (hasActed !== false) refuseAnswer(rules[tried], hasActed);
      turn.step = STILL;
    }
    rule[id] = tried < rules.length ? tried + 1 : 0;
    step[id] = turn.step;
    if (fear[id] > 0 && !turn.isFrightened) fear[id]--;
    if (tracing) explain(horde, id, tickTime(state.clock));
  }
}

function waysFrom(floor: Bitboard, x: number, y: number): number {
  return (
    (Number(isMarked(floor, x + 1, y)) << EAST) |
    (Number(isMarked(floor, x, y + 1)) << SOUTH) |
    (Number(isMarked(floor, x - 1, y)) << WEST) |
    (Number(isMarked(floor, x, y - 1)) << NORTH)
  );
}

function refuseAnswer({ name }: HordeRule, answer: unknown): never {
  return refuse(`What rule ${quote(name)} returns`, "true or false, for whether it acted", answer);
}
