// The cycle of build-up, peak and relief, and what the director does in each.
import { simulatedTime, tickTime } from "../../core/clock.js";
import { HINT_LIMITS } from "../../core/percept.js";
import { distance, type Point, pointBetween } from "../../core/point.js";
import { randomBetween, randomIndex } from "../../core/random.js";
import { percent, placeName, type Tracer } from "../../core/trace.js";
import { nearestStandable } from "../../space/grid/areas.js";
import { centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { flood } from "../../space/paths/flood.js";
import type { PacedPlayer, PacingOutput, PacingPhase, PacingState, Threat } from "./state.js";
import { unseenPlace } from "./unseen-place.js";

/** What one tick works with. */
export interface Turn {
  readonly grid: Grid;
  readonly state: PacingState;
  readonly monsters: readonly Threat[];
  readonly output: PacingOutput;
  readonly trace: Tracer | undefined;
}

/** A relief is longer or shorter than `reliefSeconds` by up to this share. */
const RELIEF_SPREAD = 0.2;
/** Players move, so the order to withdraw is renewed after this many seconds. */
const WITHDRAW_SECONDS = 3;
/** A hint to visit holds for this many times `hintSeconds`, which leaves time for the walk. */
const VISIT_LENGTH = 2.5;
/** The middle of an area to visit is a walk of at most this share of its radius from the player. */
const OFF_CENTRE = 0.8;
/** In cells from the player. */
const SCARE = { nearest: 4, furthest: 12 };

export function advancePhase(turn: Turn): void {
  const { state } = turn;
  const { options, players, phase } = state;
  const time = simulatedTime(state.clock);
  const tense = players.find(({ tension }) => tension >= options.peakAt);
  const isChaseOn = players.some(({ isChased }) => isChased);
  if (phase === "build-up" && tense)
    enter(turn, "peak", options.peakSeconds, `${tense.id}'s tension reached ${percent(tense.tension)}`);
  else if (phase === "peak" && time >= state.lastsUntil && !isChaseOn) {
    const seconds = options.reliefSeconds * randomBetween(state.random, 1 - RELIEF_SPREAD, 1 + RELIEF_SPREAD);
    enter(turn, "relief", seconds, "the peak has lasted long enough, and nobody is being chased");
  } else if (phase === "relief" && time >= state.lastsUntil)
    enter(turn, "build-up", 0, "the relief has lasted long enough");
}

function enter({ state, output, trace }: Turn, phase: PacingPhase, seconds: number, because: string): void {
  const time = simulatedTime(state.clock);
  Object.assign(state, { phase, lastsUntil: time + seconds, hintAt: time });
  output.events.push({ type: "phase", phase, time: tickTime(state.clock) });
  trace?.({
    stage: "chose",
    part: "phase",
    label: phase,
    says: `began the ${phase}, because ${because}`,
    lasts: Infinity,
  });
}

export function direct(turn: Turn): void {
  const { state, monsters } = turn;
  const { phase, options, players } = state;
  if (players.length === 0) return;
  if (phase === "build-up" && options.scareSeconds > 0)
    for (const player of players) offerScare(turn, player);
  if (!options.hints || monsters.length === 0 || simulatedTime(state.clock) < state.hintAt) return;
  if (phase === "build-up") sendMonster(turn);
  else if (phase === "relief") withdrawMonsters(turn);
}

/** The nearest monster is sent to the player who has gone longest with no encounter. It may be shut in, so each hint that comes to nothing is followed by one to the next nearest. */
function sendMonster({ grid, state, monsters, output, trace }: Turn): void {
  const { options, players, random } = state;
  const time = simulatedTime(state.clock);
  const player = players.reduce((first, other) => (other.metAt < first.metAt ? other : first));
  if (time - player.metAt < options.quietSeconds) return;
  const away = ({ position }: Threat): number => distance(position, player.position);
  const tries = Math.floor((time - player.metAt - options.quietSeconds) / options.hintSeconds);
  const { id: agent } = monsters.toSorted((a, b) => away(a) - away(b))[tries % monsters.length];
  const radius = options.vagueness;
  const from = nearestStandable(grid, player.position);
  const { cells } = flood(grid, [from], { opensDoors: true, maxCost: OFF_CENTRE * radius });
  const position = cells.length > 0 ? centreOf(grid, cells[randomIndex(random, cells.length)]) : from;
  output.hints.push({ agent, type: "visit", position, radius, seconds: VISIT_LENGTH * options.hintSeconds });
  state.hintAt = time + options.hintSeconds;
  trace?.({
    stage: "chose",
    part: "hint",
    label: "visit",
    says: `sent ${agent} towards ${placeName(position)}, because ${player.id} has met nothing for ${Math.round(time - player.metAt)} s`,
    draw: { shape: "ring", at: position, radius },
  });
}

/** The area to keep out of takes in the nearest player, and any other that the monster might run into. */
function withdrawMonsters({ grid, state, monsters, output, trace }: Turn): void {
  const time = simulatedTime(state.clock);
  const range = state.options.withdrawRange;
  for (const { id: agent, position: from } of monsters) {
    const nearest = nearestTo(from, state.players).position;
    const near = state.players
      .map(({ position }) => position)
      .filter((place) => place === nearest || distance(place, from) < 2 * range);
    const position =
      near.length === 1
        ? nearest
        : nearestStandable(
            grid,
            near.reduce((mean, place, i) => pointBetween(mean, place, 1 / (i + 1))),
          );
    const radius = Math.min(
      HINT_LIMITS.radius,
      range + Math.max(...near.map((place) => distance(place, position))),
    );
    output.hints.push({
      agent,
      type: "withdraw",
      position,
      radius,
      seconds: state.lastsUntil - time + WITHDRAW_SECONDS,
    });
    const says = `told ${agent} to keep away from ${placeName(position)}`;
    trace?.({
      stage: "chose",
      part: "hint",
      label: "withdraw",
      says,
      draw: { shape: "ring", at: position, radius },
    });
  }
  state.hintAt = time + WITHDRAW_SECONDS;
}

function offerScare({ grid, state, output, trace }: Turn, player: PacedPlayer): void {
  const time = simulatedTime(state.clock);
  if (time - Math.max(player.metAt, player.scaredAt) < state.options.scareSeconds) return;
  player.scaredAt = time;
  const viewers = state.players.map(({ position }) => position);
  const position = unseenPlace(grid, viewers, { near: player.position, ...SCARE }, state.random);
  if (!position) return;
  output.events.push({ type: "scare", player: player.id, position, time: tickTime(state.clock) });
  const says = `offered a scare at ${placeName(position)}, where no player can see`;
  trace?.({ stage: "chose", part: "scare", label: player.id, says, draw: { shape: "point", at: position } });
}

function nearestTo<Item extends { readonly position: Point }>(place: Point, items: readonly Item[]): Item {
  return items.reduce((best, item) =>
    distance(item.position, place) < distance(best.position, place) ? item : best,
  );
}
