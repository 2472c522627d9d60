// The world's public face. Kinds import nothing else from this folder, so a user can write any kind that Earshot can.
export type { Agent, AgentView } from "./agent-view.js";
export { BARK_OPTIONS, type BarkMeaning, type BarkRule, type GivenBarkRules } from "./barks/bark-rules.js";
export { bark, type BarkSlots, zoneToSay } from "./barks/bark.js";
export { isWary } from "./beliefs/stand-down.js";
export { clearHabits, type GivenHabits, habitsOf, setHabits } from "./beliefs/habits.js";
export { isHunting, isStillHunting, trackOf } from "./beliefs/knowledge.js";
export type { Report } from "./beliefs/reports.js";
export { expectedViews, viewAround } from "./beliefs/views.js";
export type { AgentContext, Ally, Peer, Percepts, Self, TeamMate } from "./context.js";
export type {
  AgentEvent,
  BarkEvent,
  EventDetails,
  EventOf,
  MovementEvent,
  OwnEvent,
  TalkEvent,
} from "./events.js";
export { explainQuarry, explainRole } from "./explain/tests.js";
export type { FactionSpec, Profile, Relations } from "./factions.js";
export { forgetInWorld } from "./forget-target.js";
export {
  defineKind,
  type Kind,
  type KindFunctions,
  type KindSettings,
  type KindShapes,
  type KindSpec,
  type KindTypes,
  type Onlooker,
  type TraceSummary,
  type Spawn,
} from "./kind.js";
export { closestApproach } from "./movement/collisions.js";
export { checkFooting, checkOnMap, type Placement } from "./movement/placing.js";
export { walkerOf } from "./movement/plan-path.js";
export { isWalking, standStill, type Walk, walkOf, type WalkOptions, walkTo } from "./movement/walk-to.js";
export { eyeAt } from "./senses/eye-at.js";
export { needsParts } from "./needed-parts.js";
export {
  AGENT_OPTIONS,
  type AgentOptions,
  FIXED_OPTIONS,
  HUNT_OPTIONS,
  KIND_OPTIONS,
  type KindOptions,
  optionsWithout,
  type Part,
  WORLD_OPTIONS,
  type WorldOptions,
} from "./options.js";
export {
  actAs,
  addAgent,
  addAgents,
  copyAgents,
  removeAgent,
  resumeAgent,
  setAgentKeys,
  setTargetKeys,
  suspendAgent,
  tracksOf,
} from "./roster.js";
export { type FirstAgent, type FirstSave, upgradeFirstVersion } from "./save/first-version.js";
export {
  type RestoreSpec,
  restoreWorld,
  restoreWorldOfKind,
  saveWorld,
  saveWorldOfKind,
} from "./save/save.js";
export { frightenAgent, frightOf } from "./senses/feel.js";
export { noteSeen, secondsUnseen } from "./senses/coverage.js";
export { doubtedDoor } from "./senses/notice.js";
export { doubtedPost } from "./senses/posts.js";
export { type ThingSense, thingSense, thingsSensed } from "./senses/things.js";
export { drawMood, type Mood } from "./skill.js";
export type { AgentSpec, BodySpec } from "./spawn.js";
export type { Claim, Concern, Contact, Lead, TargetHabits, Track } from "./state.js";
export { stepWorld, type WorldInput } from "./step.js";
export { asAttack, claimAttack } from "./team/attack-tokens.js";
export { type Assignment, hasRole, leaveRole, takeRole, type UsualRole } from "./team/roles.js";
export { DAY_OPTIONS, hourNow, hourOf, setHour } from "./time-of-day.js";
export { spendWork, takeSpareTurn, takeTurn } from "./budget.js";
export { isOnBeat } from "./time-slicing.js";
export { optionsOfKind, tuneAgent, tuneKind, tuningOf } from "./tune.js";
export {
  emit,
  inState,
  leaveHidingPlace,
  lookAround,
  lookAt,
  makeNoise,
  setAction,
  waitForGame,
} from "./verbs/act.js";
export { type Chore, choreOf, claimChore, closeDoor, endChore } from "./verbs/chores.js";
export {
  alliesInView,
  claim,
  huntersInView,
  knownPosts,
  nearestTeamMates,
  pairWith,
  partnerOf,
  peersInView,
  teamMates,
  teamSize,
  unpair,
  watchmenInView,
} from "./verbs/colleagues.js";
export { hideIn, isFound } from "./verbs/hide.js";
export { type FigureInView, figuresInView, originsOf } from "./verbs/figures.js";
export {
  abandonHunts,
  believedPosition,
  clarityOf,
  dropLead,
  huntOf,
  interceptOf,
  modelOf,
  openHidingPlace,
  reachLead,
  searchArea,
} from "./verbs/hunt.js";
export { isOutOfReach, noteOutOfReach, quarryOf } from "./verbs/quarry.js";
export { huntByEar } from "./verbs/hunt-by-ear.js";
export { choosePosition } from "./verbs/positions.js";
export { type Call, calledAt, callOut, concernOf, fears, panic, say, sendReport } from "./verbs/talk.js";
export {
  type AgentIn,
  type AgentSpecIn,
  createWorld,
  createWorldOfKind,
  type Kinds,
  type World,
  type WorldEvent,
  type WorldSpec,
} from "./world.js";
