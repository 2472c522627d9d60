// What happens to beliefs while nothing is sensed: they spread, what is looked at is ruled out, and they end.
import { isNearWindow } from "../../../believe/occupancy/map.js";
import { type Look, observeEmpty, observeSilence } from "../../../believe/occupancy/observe.js";
import { predict } from "../../../believe/occupancy/predict.js";
import { createEye, viewOf } from "../../../sense/sight.js";
import { emit } from "../../movement/context.js";
import { TICK_SECONDS } from "../../tick.js";
import { type GuardContext, type Team } from "../context.js";
import { confidence } from "../skill.js";
import type { Knowledge, Track } from "../state.js";
import { isHunting } from "./knowledge.js";
import { borrowView } from "./views.js";

const TICKS_PER_BELIEF_STEP = 3;
const LOOKS_TOGETHER = 4;
const BELIEF_SECONDS = TICKS_PER_BELIEF_STEP * TICK_SECONDS;
/** For this long after a sound, the gaps between footsteps are not taken for silence. */
const ECHO_SECONDS = 1;
/** A lead that has not been reached in this long is forgotten. */
const LEAD_SECONDS = 45;

/** `holders` are the guards on duty who share this knowledge, and `phase` sets which ticks it is stepped on. */
export function keepUp<Data>(
  team: Team<Data>,
  knowledge: Knowledge,
  holders: readonly GuardContext<Data>[],
  time: number,
  phase: number,
): void {
  forgetMendedFittings(team, knowledge);
  if (knowledge.tracks.length === 0) return;
  for (const { guard } of holders) {
    const isCold =
      guard.lead !== null && time - guard.lead.foundAt > LEAD_SECONDS + guard.options.investigateSeconds;
    if (isCold || isHunting(knowledge)) guard.lead = null;
  }

  knowledge.tracks = knowledge.tracks.filter((track) => {
    if (!track.isHunted) return holders.some(({ guard }) => guard.lead?.target === track.target);
    if (time <= track.endsAt) return true;
    for (const holder of holders)
      emit(holder, "gave-up", track.target === null ? {} : { target: track.target });
    return false;
  });

  // Each guard looks once in a belief step, a few of them on each of its ticks.
  const beat = (team.state.clock.tick + phase) % TICKS_PER_BELIEF_STEP;
  const lookers = holders.filter((_, i) => Math.floor(i / LOOKS_TOGETHER) % TICKS_PER_BELIEF_STEP === beat);
  for (const track of knowledge.tracks) {
    if (track.spottedAt === time) continue;
    if (beat === 0) predict(team.model, track.belief, BELIEF_SECONDS);
    ruleOutWhatIsSensed(team, track, lookers, time);
  }
}

function ruleOutWhatIsSensed<Data>(
  { model, state }: Team<Data>,
  track: Track,
  lookers: readonly GuardContext<Data>[],
  time: number,
): void {
  const { belief } = track;
  const looks = lookers
    .filter(({ guard }) => isNearWindow(belief, guard.position, guard.options.sightRange))
    .map((looker, slot) => emptyLook(looker, track, slot))
    .filter((look) => look !== null);
  observeEmpty(model, belief, looks);
  // Stairs carry sound further than any straight line.
  const earshot = model.grid.links.length > 0 ? Infinity : state.options.footstepRange;
  const listeners = lookers
    .filter(
      ({ guard }) => time - guard.heardAt > ECHO_SECONDS && isNearWindow(belief, guard.position, earshot),
    )
    .map(({ guard }) => guard.position);
  observeSilence(model, belief, listeners, state.options, BELIEF_SECONDS);
}

function emptyLook<Data>(
  { grid, guard, knowledge, team, time }: GuardContext<Data>,
  track: Track,
  slot: number,
): Look | null {
  // A view is not empty while somebody in it is dawning on the guard.
  if (guard.contacts.some(({ target, seenAt }) => seenAt === time && (track.target ?? target) === target))
    return null;
  // A cell is ruled out by as much of a glimpse as a target there would have earned in this time.
  const { noticeSeconds, glimpseAt } = guard.options;
  const thoroughness =
    (BELIEF_SECONDS * confidence(guard, isHunting(knowledge))) / (noticeSeconds * glimpseAt);
  const eye = createEye(grid, guard.position, guard.facing, guard.options, team.functions.lineOfSight);
  return { view: viewOf(eye, track.visibility, borrowView(team.views, slot)), thoroughness };
}

/** A door or light that has been put right can be noticed again. */
function forgetMendedFittings<Data>({ oddities }: Team<Data>, knowledge: Knowledge): void {
  if (knowledge.noticed.length === 0) return;
  knowledge.noticed = knowledge.noticed.filter(({ source, id }) => {
    if (source === "object") return true;
    return (source === "door" ? oddities.doors : oddities.lights).some((fitting) => fitting.id === id);
  });
}
