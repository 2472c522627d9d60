// core
export {
  advanceClock,
  type Clock,
  createClock,
  frameTime,
  simulatedTime,
  takeTick,
  tickShare,
} from "./core/clock.js";
export { hashData } from "./core/hash.js";
export { InputError } from "./core/input-error.js";
export { atan2, clamp, cos, exp, hypot, lerp, log, pow, sin } from "./core/maths.js";
export {
  describeOption,
  type FlagOption,
  type NumberOption,
  type Option,
  type Options,
  parseOption,
  resolveOptions,
  type Settings,
} from "./core/options.js";
export type { Clue, Sighting, Sound, View } from "./core/percept.js";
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
export type { TraceEntry, TraceNote, Tracer, TraceShape } from "./core/trace.js";

// space
export {
  type Acoustics,
  ACOUSTICS_OPTIONS,
  routeSound,
  soundField,
  type SoundField,
  type SoundRoute,
} from "./space/acoustics.js";
export { areaAt, largestArea, nearestOpen } from "./space/areas.js";
export { canWalkStraight, moveBody } from "./space/body.js";
export { cellAt, centreOf, isBlocked, isInside } from "./space/cells.js";
export { createDistanceField, distanceAt, type DistanceField, stepDownhill } from "./space/distance-field.js";
export { fieldOfView } from "./space/field-of-view.js";
export { findPath, type Path, type PathOptions, type Waypoint } from "./space/find-path.js";
export type { Door, DoorSpec, HidingPlace, Light, LightSpec, Link, LinkSpec } from "./space/fittings.js";
export { flood, type Flood, type FloodOptions } from "./space/flood.js";
export { createFollower, type Follower, stepFollower } from "./space/follower.js";
export { doorAt, getCell, setCell, setDoor, setLight } from "./space/grid-changes.js";
export { restoreGrid, saveGrid } from "./space/grid-save.js";
export { type Cell, copyGrid, createGrid, type Grid, type GridSpec } from "./space/grid.js";
export { lightAt } from "./space/light.js";
export { canSee, castRay } from "./space/line-of-sight.js";
export { type SmoothOptions, smoothPath } from "./space/smooth-path.js";
export { type RoutePoint, splineRoute } from "./space/spline-route.js";
export { canOpen, type Walker } from "./space/walker.js";

// decide
export { action, type ActionSpec, condition } from "./decide/action.js";
export {
  abortBehavior,
  type Behavior,
  type BehaviorState,
  createBehaviorState,
  outlineBehavior,
  type Status,
  tickBehavior,
} from "./decide/behavior.js";
export { guard, invert, repeat, retry, subtree } from "./decide/tree/decorators.js";
export { parallel, race } from "./decide/tree/parallel.js";
export { resumingSelector, selector } from "./decide/tree/selector.js";
export { checklist, resumingSequence, sequence } from "./decide/tree/sequence.js";
export { cooldown, type Duration, timeout, wait } from "./decide/tree/timers.js";
export { type Weighted, weightedRandom } from "./decide/tree/weighted-random.js";
