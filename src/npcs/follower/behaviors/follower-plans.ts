// What a follower wants, and the steps from which STUP makes its plans.
import type { Behavior } from "../../../decide/behavior.js";
import type { Goal } from "../../../decide/planning/choose-goal.js";
import { createPlanner, type Facts, type PlanAction } from "../../../decide/planning/planner.js";
import { stup } from "../../../decide/planning/stup.js";
import { inState } from "../../../world/index.js";
import { isFleeing } from "../enemies.js";
import { seesLeader } from "../leader.js";
import { findHidingPlace } from "../places.js";
import type { FollowerContext } from "../state.js";
import { crouchInCover, getIntoHidingPlace, runAway, takeCover } from "./keep-safe.js";
import {
  closeTheGap,
  followTheTrail,
  lookInLikelyPlaces,
  standBy,
  stepAside,
  waitAndCallOut,
} from "./keep-up.js";

/** For how many seconds it keeps to cover after it was last watched. */
const CALM_SECONDS = 1;
/** Cover is the second best to any hiding place within reach, so it costs more seconds than the walk to one can. */
const COVER_COST = 60;

const ACTIONS: readonly PlanAction<FollowerContext>[] = [
  { name: "run away", effects: { escaped: true } },
  { name: "get into a hiding place", effects: { concealed: true }, cost: secondsToHide },
  { name: "crouch in cover", effects: { concealed: true }, cost: COVER_COST },
  { name: "lie low", preconditions: { concealed: true }, effects: { allClear: true } },
  { name: "take cover", effects: { watched: false } },
  { name: "keep still", preconditions: { watched: false }, effects: { overlooked: true } },
  { name: "step aside", effects: { outOfTheWay: true } },
  { name: "stay put", effects: { calledOn: true } },
  { name: "follow the trail", preconditions: { hasTrail: true }, effects: { seesLeader: true } },
  {
    name: "look in likely places",
    preconditions: { hasTrail: false, hasPlacesToLook: true },
    effects: { seesLeader: true },
    cost: 5,
  },
  { name: "close the gap", preconditions: { seesLeader: true }, effects: { withLeader: true } },
  { name: "wait and call out", effects: { found: true } },
];

function secondsToHide(context: FollowerContext): number {
  const place = findHidingPlace(context);
  return place ? Math.min(COVER_COST - 1, place.walk / context.agent.options.sneakSpeed) : Infinity;
}

function factsOf(context: FollowerContext): Facts {
  const { memory, hidingPlace } = context.agent;
  const watched = memory.watchedAt === context.time;
  return {
    watched,
    concealed: hidingPlace !== null || memory.cover !== null,
    seesLeader: seesLeader(context),
    hasTrail: memory.fix !== null && !memory.fix.isSpent,
    hasPlacesToLook: (memory.search?.restUntil ?? null) === null,
    withLeader: !memory.isBehind,
  };
}

export function wantsToHide({ agent: { memory } }: FollowerContext): boolean {
  return memory.order === "hide" || Boolean(memory.fix?.hidingPlace);
}

function goalsOf(context: FollowerContext): Goal[] {
  const {
    agent: { memory },
    time,
  } = context;
  const isExposed = time < memory.watchedAt + CALM_SECONDS && time >= memory.dashUntil;
  const isLeftBehind = memory.order === "follow" && memory.isBehind;
  return [
    { name: "escape", rank: 6, wants: { escaped: true }, score: Number(isFleeing(context)) },
    { name: "hide", rank: 5, wants: { allClear: true }, score: Number(wantsToHide(context)) },
    { name: "stay unseen", rank: 4, wants: { overlooked: true }, score: Number(isExposed) },
    { name: "give way", rank: 3, wants: { outOfTheWay: true }, score: Number(memory.aside !== null) },
    { name: "wait as told", rank: 2, wants: { calledOn: true }, score: Number(memory.order === "wait") },
    {
      name: "keep up",
      rank: 1,
      wants: { withLeader: true },
      score: isLeftBehind ? Math.max(1, memory.gap) : 0,
    },
    { name: "be found", rank: 0, wants: { found: true }, score: Number(isLeftBehind) },
  ];
}

export function followerPlans(): Behavior<FollowerContext> {
  return stup<FollowerContext>({
    planner: createPlanner(ACTIONS),
    facts: factsOf,
    goals: goalsOf,
    thinkSeconds: 0.1,
    verbs: {
      "run away": inState("flee", runAway()),
      "get into a hiding place": inState("hide", getIntoHidingPlace()),
      "crouch in cover": inState("hide", crouchInCover()),
      "lie low": inState("hide", standBy("lie low")),
      "take cover": inState("cover", takeCover()),
      "keep still": inState("cover", standBy("keep still")),
      "step aside": inState("give-way", stepAside()),
      "stay put": inState("wait", standBy("stay put")),
      "follow the trail": inState("follow", followTheTrail()),
      "look in likely places": inState("search", lookInLikelyPlaces()),
      "close the gap": inState("follow", closeTheGap()),
      "wait and call out": inState("lost", waitAndCallOut()),
    },
    idle: inState("idle", standBy("stand by")),
  });
}
