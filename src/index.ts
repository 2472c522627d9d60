/**
 * Start with `createWorld` and `stepWorld`. A world runs NPCs of any kinds, such as `guardKind`, `monsterKind` and
 * `bystanderKind`, on a grid from `loadLevel` or `createGrid`. Draw each agent from its `AgentView`, and answer each
 * `WorldEvent`. For guards alone, use `createSquad`. For an NPC of your own, use `defineKind`.
 *
 * @module
 */

// core
export { checkChoice, checkNumber, checkPoint } from "./core/checks.js";
export {
  advanceClock,
  type Clock,
  createClock,
  frameTime,
  simulatedTime,
  takeTick,
  tickShare,
} from "./core/clock.js";
export { bellCurve, type Curve, linearCurve, logisticCurve, powerCurve, stepCurve } from "./core/curves.js";
export { hashData } from "./core/hash.js";
export { InputError } from "./core/input-error.js";
export { atan2, clamp, cos, exp, hypot, lerp, log, pow, sin } from "./core/maths.js";
export {
  type ChoiceOption,
  changesTo,
  describeOption,
  type FlagOption,
  type NumberOption,
  type Option,
  type Options,
  parseOption,
  resolveOptions,
  type Settings,
} from "./core/options.js";
export type {
  AddressedHint,
  Clue,
  Disturbance,
  Hint,
  LastSeen,
  News,
  Sighting,
  Sound,
  View,
} from "./core/percept.js";
export {
  bearing,
  distance,
  type Point,
  pointAt,
  pointBetween,
  turnTowards,
  wrapAngle,
} from "./core/point.js";
export {
  createRandom,
  type Random,
  randomBetween,
  randomFloat,
  randomIndex,
  randomNormal,
  randomWeighted,
} from "./core/random.js";
export { readSave, type SaveFormat, writeSave } from "./core/save.js";
export type { Shape } from "./core/shape.js";
export {
  type HeatShape,
  type Traceable,
  type TraceEntry,
  type TraceNode,
  type TraceNote,
  type Tracer,
  tracerOf,
  type TraceShape,
} from "./core/trace.js";

// space
export {
  type Acoustics,
  ACOUSTICS_OPTIONS,
  routeSound,
  soundField,
  type SoundField,
  type SoundRoute,
} from "./space/sound/acoustics.js";
export { areaAt, largestArea, nearestOpen } from "./space/grid/areas.js";
export { canWalkStraight, moveBody } from "./space/paths/body.js";
export { cellAt, centreOf, isBlocked, isInside } from "./space/grid/cells.js";
export {
  createDistanceField,
  distanceAt,
  type DistanceField,
  stepDownhill,
} from "./space/paths/distance-field.js";
export { fieldOfView } from "./space/sight/field-of-view.js";
export { findPath, type Path, type PathOptions, type Waypoint } from "./space/paths/find-path.js";
export type { Door, DoorSpec, HidingPlace, Light, LightSpec, Link, LinkSpec } from "./space/grid/fittings.js";
export { flood, type Flood, type FloodOptions } from "./space/paths/flood.js";
export { createFollower, type Follower, stepFollower } from "./space/paths/follower.js";
export { type Edge, edgesOf, endsOfEdge } from "./space/grid/edges.js";
export { doorAt, getCell, setCell, setDoor, setLight } from "./space/grid/grid-changes.js";
export { restoreGrid, saveGrid } from "./space/grid/grid-save.js";
export { type Cell, copyGrid, createGrid, type Grid, type GridSpec } from "./space/grid/grid.js";
export { lightAt } from "./space/sight/light.js";
export { canSee, canTouch, castRay } from "./space/sight/line-of-sight.js";
export {
  brightness,
  crowding,
  pathDistance,
  rangeToApproach,
  rangeToPost,
  rangeToTarget,
  roomToRetreat,
  sightOfTarget,
  targetPathDistance,
} from "./space/positions/measures.js";
export {
  type Candidate,
  type PositionChoice,
  type PositionFilter,
  type PositionQuery,
  queryPositions,
  type ScoredCandidate,
} from "./space/positions/query.js";
export { ambushQuery, coverQuery, fleeQuery, holdQuery, sightQuery } from "./space/positions/ready-made.js";
export type { Situation, Survey } from "./space/positions/survey.js";
export { type SmoothOptions, smoothPath } from "./space/paths/smooth-path.js";
export type { RouteStop } from "./space/paths/route-stop.js";
export { type RoutePoint, splineRoute } from "./space/paths/spline-route.js";
export { canOpen, type Walker } from "./space/paths/walker.js";
export { type ZoneExit, zoneExits } from "./space/zones/exits.js";
export { zoneAt, zoneCells, zonesOf } from "./space/zones/zones.js";
export type { Zone, ZoneSpec } from "./space/zones/zoning.js";

// decide
export { action, type ActionSpec, condition, type Explanation } from "./decide/action.js";
export {
  abortBehavior,
  type Behavior,
  type BehaviorState,
  createBehaviorState,
  outlineBehavior,
  type Status,
  tickBehavior,
} from "./decide/behavior.js";
export { sendEvent, waitForEvent } from "./decide/events.js";
export { fitBehaviorState } from "./decide/fit-state.js";
export type { MachineSpec, StateSpec, Transition } from "./decide/machine/chart.js";
export { activeStates, forceState, machine, type Machine } from "./decide/machine/machine.js";
export {
  chooseGoal,
  type Goal,
  type GoalCandidate,
  type GoalChoice,
  type GoalRequest,
} from "./decide/planning/choose-goal.js";
export {
  continuePlan,
  findPlan,
  type Plan,
  type PlanOptions,
  type PlanRequest,
  type PlanSearch,
  startPlan,
} from "./decide/planning/find-plan.js";
export {
  createPlanner,
  type Facts,
  type GivenFacts,
  type PlanAction,
  type Planner,
} from "./decide/planning/planner.js";
export type { Intention, Step } from "./decide/planning/intention.js";
export type { StupSpec } from "./decide/planning/stup-spec.js";
export { intentionOf, stup } from "./decide/planning/stup.js";
export { type InstantRule, type LastingRule, type Rule, rules } from "./decide/rules.js";
export { basicInstructions, type Performer, reportEnded } from "./decide/scripts/instructions.js";
export type { Need, Needs } from "./decide/scripts/needs.js";
export { type Activity, repertoire, type RepertoireSpec } from "./decide/scripts/repertoire.js";
export { type Instructions, type Line, script, type ScriptSpec } from "./decide/scripts/script.js";
export { pickByWeight, type Picker, pickHighest } from "./decide/utility/pickers.js";
export {
  type Combiner,
  type Consideration,
  lowest,
  product,
  scoreBy,
  type Scored,
  weightedSum,
} from "./core/scoring.js";
export type { UtilityOption } from "./decide/utility/candidates.js";
export { utility, type UtilitySpec } from "./decide/utility/utility.js";
export { guard, invert, repeat, retry, subtree } from "./decide/tree/decorators.js";
export { parallel, race } from "./decide/tree/parallel.js";
export { resumingSelector, selector } from "./decide/tree/selector.js";
export { checklist, resumingSequence, sequence } from "./decide/tree/sequence.js";
export { cooldown, type Duration, timeout, wait } from "./decide/tree/timers.js";
export { type Weighted, weightedRandom } from "./decide/tree/weighted-random.js";

// sense
export {
  ageLadder,
  type AlertLevel,
  climbLadder,
  createLadder,
  type Ladder,
  LADDER_OPTIONS,
  type LadderPercepts,
  ladderRules,
  type LadderRules,
  type LadderSpec,
  newsOf,
  recognises,
} from "./sense/alert-ladder.js";
export {
  type Awareness,
  AWARENESS_OPTIONS,
  createMeter,
  type Meter,
  stepMeter,
  stepMeterBySight,
} from "./sense/awareness.js";
export {
  createFear,
  type Fear,
  FEAR_OPTIONS,
  frighten,
  isParalysed,
  type Nerves,
  noveltyOf,
  stepFear,
} from "./sense/fear.js";
export { FRIGHT_EVENTS } from "./sense/fright-events.js";
export { hearNoises, type Listener } from "./sense/hearing.js";
export {
  type GivenNoiseKinds,
  NOISE_KIND_OPTIONS,
  type NoiseKind,
  type NoiseKinds,
  resolveNoiseKinds,
} from "./sense/noise-kinds.js";
export { outlineCone, type Viewer } from "./sense/outline-cone.js";
export {
  clarityAt,
  createEye,
  type Eye,
  type LineOfSight,
  type Sight,
  SIGHT_OPTIONS,
  viewOf,
} from "./sense/sight.js";
export { spotClues, spotTargets, type Vantage } from "./sense/spotting.js";
export type { Evidence, Noise, Target, Watchman } from "./sense/truth.js";
export { hearWords, type Word, wordsIn } from "./sense/word.js";

// believe
export { chooseGaze, type Gaze } from "./believe/gaze.js";
export type { Favourite, Habits, PlayerTypes } from "./believe/habits/habits.js";
export {
  beliefAround,
  beliefAt,
  beliefInside,
  beliefOver,
  blendBeliefs,
} from "./believe/occupancy/beliefs.js";
export { chanceByZone, type ZoneChance } from "./believe/occupancy/by-zone.js";
export { chanceAt, likeliestCell, type OccupancyMap } from "./believe/occupancy/map.js";
export {
  createOccupancyModel,
  OCCUPANCY_OPTIONS,
  type OccupancyModel,
  type OccupancyOptions,
} from "./believe/occupancy/model.js";
export {
  type Look,
  observeEmpty,
  observeSilence,
  observeSound,
  observeVacant,
} from "./believe/occupancy/observe.js";
export { predict, type Pursuit } from "./believe/occupancy/predict.js";
export { bestGuess, type SoundOrigins, soundOrigins } from "./believe/occupancy/sound-origins.js";
export { chooseViewpoint } from "./believe/viewpoints/choose-viewpoint.js";
export type { ScoredViewpoint, Searcher, Viewpoint } from "./believe/viewpoints/searcher.js";

// the world
export {
  abandonHunts,
  actAs,
  addAgent,
  addAgents,
  type Agent,
  AGENT_OPTIONS,
  type AgentContext,
  type AgentEvent,
  type AgentIn,
  type AgentOptions,
  type AgentSpec,
  type AgentSpecIn,
  type AgentView,
  alliesInView,
  type Ally,
  type Assignment,
  bark,
  BARK_OPTIONS,
  type BarkEvent,
  type BarkMeaning,
  type BarkRule,
  type GivenBarkRules,
  type BarkSlots,
  believedPosition,
  type BodySpec,
  type Call,
  calledAt,
  callOut,
  checkFooting,
  checkOnMap,
  choosePosition,
  type Claim,
  claim,
  asAttack,
  claimAttack,
  clarityOf,
  clearHabits,
  closestApproach,
  type Concern,
  concernOf,
  type Contact,
  copyAgents,
  createWorld,
  createWorldOfKind,
  defineKind,
  doubtedDoor,
  doubtedPost,
  type Chore,
  choreOf,
  claimChore,
  closeDoor,
  endChore,
  noteSeen,
  searchArea,
  secondsUnseen,
  setAction,
  drawMood,
  dropLead,
  emit,
  type EventDetails,
  type EventOf,
  explainQuarry,
  explainRole,
  expectedViews,
  eyeAt,
  type FactionSpec,
  fears,
  FIXED_OPTIONS,
  frightenAgent,
  frightOf,
  type GivenHabits,
  habitsOf,
  hasRole,
  HUNT_OPTIONS,
  type FigureInView,
  figuresInView,
  hideIn,
  isWalking,
  originsOf,
  huntersInView,
  huntOf,
  inState,
  interceptOf,
  isHunting,
  isOnBeat,
  isStillHunting,
  isWary,
  type Kind,
  KIND_OPTIONS,
  type KindFunctions,
  type KindOptions,
  type Kinds,
  type KindSettings,
  type KindShapes,
  type KindSpec,
  type KindTypes,
  knownPosts,
  type Lead,
  leaveRole,
  leaveHidingPlace,
  lookAround,
  lookAt,
  makeNoise,
  isOutOfReach,
  modelOf,
  noteOutOfReach,
  type Mood,
  type MovementEvent,
  nearestTeamMates,
  needsParts,
  type Onlooker,
  openHidingPlace,
  optionsOfKind,
  optionsWithout,
  type OwnEvent,
  pairWith,
  type Part,
  partnerOf,
  type Peer,
  peersInView,
  type Percepts,
  type Placement,
  type Profile,
  quarryOf,
  reachLead,
  type Relations,
  removeAgent,
  type Report,
  type RestoreSpec,
  restoreWorld,
  restoreWorldOfKind,
  resumeAgent,
  saveWorld,
  saveWorldOfKind,
  say,
  type Self,
  sendReport,
  setAgentKeys,
  setHabits,
  setTargetKeys,
  type Spawn,
  standStill,
  stepWorld,
  suspendAgent,
  takeRole,
  spendWork,
  takeSpareTurn,
  takeTurn,
  type TalkEvent,
  type TargetHabits,
  type TeamMate,
  teamMates,
  teamSize,
  type ThingSense,
  thingSense,
  thingsSensed,
  type TraceSummary,
  type Track,
  trackOf,
  tracksOf,
  tuneAgent,
  tuneKind,
  tuningOf,
  unpair,
  type UsualRole,
  viewAround,
  waitForGame,
  type Walk,
  walkerOf,
  walkOf,
  type WalkOptions,
  walkTo,
  type World,
  WORLD_OPTIONS,
  type WorldEvent,
  type WorldInput,
  type WorldOptions,
  type WorldSpec,
  zoneToSay,
} from "./world/index.js";
export { forgetTarget } from "./npcs/forget-target.js";

// guards
export { type Bark, type BarkLines, barkText, ENGLISH_BARKS } from "./npcs/guards/english-barks.js";
export { charge, CHARGE_OPTIONS } from "./npcs/guards/behaviors/charge.js";
export { chase } from "./npcs/guards/behaviors/chase.js";
export { FETCH_HELP_OPTIONS, fetchHelp } from "./npcs/guards/behaviors/fetch-help.js";
export { flee } from "./npcs/guards/behaviors/flee.js";
export { freeze } from "./npcs/guards/behaviors/freeze.js";
export { guardTree } from "./npcs/guards/behaviors/guard-tree.js";
export { investigate } from "./npcs/guards/behaviors/investigate.js";
export { patrol } from "./npcs/guards/behaviors/patrol.js";
export { search } from "./npcs/guards/behaviors/search.js";
export { ATTACK_BY_EAR_OPTIONS, attackByEar } from "./npcs/guards/behaviors/attack-by-ear.js";
export { shoot, SHOOT_OPTIONS } from "./npcs/guards/behaviors/shoot.js";
export { sweep } from "./npcs/guards/behaviors/sweep.js";
export { type PositionManner, takePosition } from "./npcs/guards/behaviors/take-position.js";
export {
  GUARD_OPTIONS,
  type GuardContext,
  type GuardKind,
  guardKind,
  type GuardOptions,
  type GuardSettings,
  type GuardState,
  SQUAD_OPTIONS,
  type SquadOptions,
} from "./npcs/guards/guard-kind.js";
export { restoreSquad, saveSquad } from "./npcs/guards/squad-save.js";
export {
  addGuard,
  createSquad,
  type Guard,
  type GuardSpec,
  removeGuard,
  resumeGuard,
  setGuardKeys,
  type Squad,
  SQUAD_TUNING,
  type SquadEvent,
  type SquadEventType,
  type SquadFunctions,
  type SquadInput,
  type SquadSpec,
  stepSquad,
  suspendGuard,
  tuneGuard,
  tuneSquad,
} from "./npcs/guards/squad.js";

// security camera
export {
  type CameraKind,
  cameraKind,
  type CameraSettings,
  type CameraState,
} from "./npcs/camera/camera-kind.js";
export {
  createSecurityCamera,
  type Footage,
  SECURITY_CAMERA_OPTIONS,
  type SecurityCamera,
  type SecurityCameraInput,
  type SecurityCameraOptions,
  type SecurityCameraSpec,
  stepSecurityCamera,
} from "./npcs/camera/security-camera.js";

// bystanders
export { DAY_OPTIONS, hourNow, hourOf, isFound, panic, setHour, watchmenInView } from "./world/index.js";
export {
  type BystanderEvent,
  type BystanderKind,
  bystanderKind,
  type BystanderSettings,
  type BystanderShown,
  type BystanderState,
  type BystanderTraits,
  endLine,
} from "./npcs/bystanders/bystander-kind.js";
export { restoreCrowd, saveCrowd } from "./npcs/bystanders/crowd-save.js";
export {
  addBystander,
  type Bystander,
  type BystanderSpec,
  createCrowd,
  type Crowd,
  type CrowdEvent,
  type CrowdInput,
  type CrowdSpec,
  removeBystander,
  stepCrowd,
  tuneCrowd,
} from "./npcs/bystanders/crowd.js";
export {
  BYSTANDER_OPTIONS,
  type BystanderOptions,
  CROWD_OPTIONS,
  type CrowdOptions,
} from "./npcs/bystanders/options.js";
export { PARTY, WORKDAY } from "./npcs/bystanders/party.js";
export {
  type BystanderLine,
  type CrisisResponse,
  type Pastime,
  type Place,
  type Programme,
  type Shift,
} from "./npcs/bystanders/programme.js";

// horde
export { generateTerrain, type TerrainSpec } from "./direct/terrain/generate.js";
export { TERRAIN_OPTIONS, TERRAIN_PRESETS, type TerrainOptions } from "./direct/terrain/options.js";
export type { Actor } from "./npcs/horde/actor.js";
export { actorOfTarget, hordeTargets, type HordeTargetsSpec } from "./npcs/horde/as-targets.js";
export {
  type BeaconAnchor,
  beaconAnchors,
  beaconAt,
  beaconBranch,
  type BeaconChainSpec,
  type BeaconLink,
  beaconLinkFrom,
  type BeaconMap,
  canApproach,
  layBeaconChain,
} from "./npcs/horde/beacon-chains.js";
export {
  createVehicle,
  damageVehicle,
  flyVehicle,
  isVehicleDown,
  sendVehicle,
  type Vehicle,
  VEHICLE_OPTIONS,
  type VehicleOptions,
  vehiclePosition,
} from "./npcs/horde/flight.js";
export { restoreHorde, saveHorde } from "./npcs/horde/horde-save.js";
export { createHorde, type HordeSpec } from "./npcs/horde/create-horde.js";
export { addActors, type Horde, removeActor, ruleNamesOf, tuneHorde } from "./npcs/horde/horde.js";
export type { ActorKind, GivenKinds, HordeRule } from "./npcs/horde/kinds.js";
export {
  landVehicle,
  liftOff,
  placeBeacon,
  pointBeacon,
  removeBeacon,
} from "./npcs/horde/vehicle-and-beacons.js";
export { HORDE_OPTIONS, HORDE_TUNING, type HordeOptions, type HordeTuning } from "./npcs/horde/options.js";
export type { Outsider, Reached } from "./npcs/horde/outsiders.js";
export type { Newcomer, Newcomers } from "./npcs/horde/spawn.js";
export { SURVIVOR_RULES } from "./npcs/horde/rules/survivor.js";
export { ZOMBIE_RULES } from "./npcs/horde/rules/zombie.js";
export type { Senses } from "./npcs/horde/senses.js";
export { ABOARD, type Actors, type Beacon, SILENT } from "./npcs/horde/state.js";
export { type HordeInput, stepHorde } from "./npcs/horde/step-horde.js";
export { COMPASS_X, COMPASS_Y, EAST, NORTH, SOUTH, STILL, WEST } from "./space/bits/compass.js";
export {
  NOWHERE,
  type Square,
  squareAt,
  squareCentre,
  squareUnder,
  squareX,
  squareY,
} from "./space/bits/square.js";

// companion
export {
  type Blueprint,
  type CompanionAction,
  type CompanionGoal,
  type CompanionNeed,
  type ThingKind,
} from "./npcs/companion/blueprint.js";
export {
  type CompanionChanges,
  type CompanionKind,
  companionKind,
  type CompanionSettings,
  tellCompanion,
} from "./npcs/companion/companion-kind.js";
export { restoreCompanion, saveCompanion } from "./npcs/companion/companion-save.js";
export {
  type Companion,
  type CompanionEvent,
  type CompanionInput,
  type CompanionSpec,
  createCompanion,
  stepCompanion,
  tuneCompanion,
} from "./npcs/companion/companion.js";
export { type CompanionDefinition, defineCompanion } from "./npcs/companion/definition.js";
export { type Mind, nearestKnown } from "./npcs/companion/mind.js";
export { COMPANION_OPTIONS, type CompanionOptions } from "./npcs/companion/options.js";
export {
  type Aim,
  type CompanionShown,
  type DeedEvent,
  type KnownThing,
  type WeighedGoal,
} from "./npcs/companion/state.js";
export { approach, spotAwayFrom, wander } from "./npcs/companion/walk.js";

// follower
export {
  type FollowerKind,
  followerKind,
  type FollowerSettings,
  type FollowerState,
} from "./npcs/follower/follower-kind.js";
export { FOLLOWER_OPTIONS, type FollowerOptions } from "./npcs/follower/options.js";
export { callFollower, orderFollower } from "./npcs/follower/orders.js";
export type { FollowerOrder, FollowerShown } from "./npcs/follower/state.js";
export type { Thing } from "./sense/things.js";

// rooms
export {
  checkHouse,
  type DoorEnd,
  type House,
  type HouseDoor,
  type Room,
  type Spot,
} from "./space/rooms/house.js";
export { createRoomGraph, type RoomGraphOptions } from "./space/rooms/create-room-graph.js";
export {
  distanceThrough,
  type Doorway,
  farSide,
  type GraphRoom,
  middleOf,
  roomDistance,
  type RoomGraph,
  roomIn,
  type RoomRoute,
  routeBetween,
} from "./space/rooms/room-graph.js";

// room tracker
export { createHouseNoises, type HouseNoises, houseNoisesUntil } from "./space/rooms/house-noises.js";
export {
  rangeOfNoise,
  ROOM_ACOUSTICS_OPTIONS,
  type RoomAcoustics,
  type RoomNoise,
  type RoomNoiseKind,
  type RoomSound,
} from "./space/rooms/room-acoustics.js";
export { hearInHouse } from "./sense/room-hearing.js";
export { chooseRoom, type RoomChoice } from "./believe/rooms/choose-room.js";
export { hearSilence } from "./believe/rooms/hear-silence.js";
export { hearSound } from "./believe/rooms/hear-sound.js";
export { learnPlayerModel } from "./believe/rooms/learn-player-model.js";
export { type PlayerPace, ROOM_TRACKER_OPTIONS, type RoomTrackerSettings } from "./believe/rooms/options.js";
export {
  createPlayerLog,
  observePlayer,
  type PlayerLog,
  type PlayerObservation,
} from "./believe/rooms/player-log.js";
export {
  defaultPlayerModel,
  type Gait,
  type PlayerModel,
  restorePlayerModel,
  savePlayerModel,
} from "./believe/rooms/player-model.js";
export {
  carryRoomBelief,
  flatRoomBelief,
  type RoomBelief,
  roomBeliefAt,
  roomChances,
  seeRoomEmpty,
} from "./believe/rooms/room-belief.js";
export {
  createRoomTracker,
  type RoomTracker,
  type RoomTrackerOptions,
} from "./believe/rooms/room-tracker.js";
export { meanPlayerSpeed, stayingSeconds } from "./believe/rooms/visits.js";

// director
export { restoreDirector, saveDirector } from "./direct/director-save.js";
export { createDirector, type DirectorSpec, type HouseDirectorSpec } from "./direct/director.js";
export type { PlannedHouse, PlannedRoom } from "./direct/house/planned-house.js";
export { ROOM_POOL, type RoomKind } from "./direct/house/pool.js";
export { applyLocks, type DoorUser } from "./direct/level/apply-locks.js";
export { createLevelDirector, type LevelDirectorSpec } from "./direct/level/level-director.js";
export { restoreLevelDirector } from "./direct/level/level-save.js";
export { notePlayerAt, notePlayerPasses } from "./direct/level/player.js";
export type { LevelChange, LevelDirector, LevelItem } from "./direct/level/state.js";
export { alterDoors, noteDeath, noteDoorUsed, noteItemMoved, noteItemPlaced } from "./direct/notes.js";
export {
  DIRECTOR_OPTIONS,
  type DirectorOptions,
  LEVEL_DIRECTOR_OPTIONS,
  type LevelDirectorOptions,
} from "./direct/options.js";
export type { BaseDirector, Director, DirectorItem, HouseChange, HouseDirector } from "./direct/state.js";

// pacing
export { PACING_OPTIONS, type PacingOptions } from "./direct/pacing/options.js";
export {
  createPacingDirector,
  findSpawnPoint,
  type PacingDirector,
  type PacingSpec,
  stepPacingDirector,
  tunePacingDirector,
} from "./direct/pacing/pacing-director.js";
export { restorePacingDirector, savePacingDirector } from "./direct/pacing/pacing-save.js";
export type { PacingEvent, PacingInput, PacingOutput, PacingPhase, Threat } from "./direct/pacing/state.js";
export type { UnseenPlaceSpec } from "./direct/pacing/unseen-place.js";

// monster
export { MONSTER_DOOR_WEIGHTS, type MonsterDoorWeights } from "./npcs/monster/doors.js";
export {
  driveOff,
  feedMonster,
  type MonsterEvent,
  type MonsterKind,
  monsterKind,
  type MonsterSettings,
  type MonsterShown,
  type MonsterState,
} from "./npcs/monster/monster-kind.js";
export { MONSTER_OPTIONS, type MonsterOptions } from "./npcs/monster/options.js";

// stalker
export { DOOR_WEIGHTS, type DoorWeights, type GivenDoorWeights } from "./npcs/stalker/door-weights.js";
export {
  type HouseNews,
  moveStalker,
  noteHouseChanged,
  noteKill,
  noteRitualDone,
  tuneStalker,
} from "./npcs/stalker/notifications.js";
export { STALKER_OPTIONS, type StalkerOptions, type StalkerTuning } from "./npcs/stalker/options.js";
export { restoreStalker, saveStalker } from "./npcs/stalker/stalker-save.js";
export type { StalkerView } from "./npcs/stalker/stalker-view.js";
export { createStalker, type Stalker, type StalkerSpec } from "./npcs/stalker/stalker.js";
export type { DoorScore, GivenWeights } from "./npcs/predator/door-utility.js";
export type { StalkerEvent, StalkerStateName } from "./npcs/stalker/state.js";
export { type StalkerInput, stepStalker } from "./npcs/stalker/step-stalker.js";
